import QtQuick
import "../Theme"

// Animates numeric properties of `target`. `animateTo` and `stop` interrupt a running animation.
QtObject {
    id: tween

    required property QtObject target
    property int duration: Theme.cameraAnimationMs
    property var startValues: ({})
    property var endValues: ({})
    property real progress: 1
    readonly property bool running: tween.animation.running
    readonly property NumberAnimation animation: NumberAnimation {
        objectName: "motion"
        target: tween
        property: "progress"
        to: 1
        duration: tween.duration
        easing.type: Easing.OutCubic
        onFinished: tween.finished()
    }

    signal finished

    onProgressChanged: {
        for (const name in tween.endValues) {
            const startValue = tween.startValues[name];
            tween.target[name] = startValue + (tween.endValues[name] - startValue) * tween.progress;
        }
    }

    // Returns the value that the property `name` of `target` will have when the animation ends.
    function getEndValue(name: string): real {
        const isAnimated = tween.running && name in tween.endValues;
        return isAnimated ? tween.endValues[name] : tween.target[name];
    }

    function animateTo(targetValues: var): void {
        const endValues = Object.assign({}, tween.running ? tween.endValues : {}, targetValues);
        const isUnchanged = name => Math.abs(endValues[name] - tween.getEndValue(name)) < 1e-6;
        if (Object.keys(endValues).every(isUnchanged))
            return;
        const startValues = {};
        for (const name in endValues)
            startValues[name] = tween.target[name];
        tween.stop();
        tween.progress = 0;
        tween.startValues = startValues;
        tween.endValues = endValues;
        tween.animation.start();
    }

    function stop(): void {
        tween.animation.stop();
        tween.endValues = {};
    }
}
