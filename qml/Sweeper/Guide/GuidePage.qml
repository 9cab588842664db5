pragma ComponentBehavior: Bound
import QtQuick
import Sweeper.Models
import "../Controls"
import "../Theme"

// The How to play page.
AppPage {
    id: page

    readonly property CurrentGame game: App.game
    readonly property SettingsModel settings: App.settings
    readonly property TutorialMode tutorial: App.tutorial
    property string gameName: page.navigation.playing ? page.game.name : page.settings.game
    readonly property color tint: Theme.getGameTint(page.gameName)
    readonly property var sections: guideContent[Registry.getGame(page.gameName).guide_sections]
    // The sections for which a frame has been laid out. Before that, every topic has y = 0.
    property var laidOutSections: null

    objectName: "guidePage"
    title: qsTr("How to play")
    maxContentWidth: Theme.toPx(1160)

    headerTools: TextButton {
        objectName: "guideKeys"
        iconName: "keys"
        text: qsTr("Keys")
        onClicked: page.navigation.openPage("keys")
    }

    Connections {
        target: page.Window.window
        enabled: page.laidOutSections !== page.sections

        function onAfterAnimating(): void {
            page.laidOutSections = page.sections;
        }
    }

    GuideContent {
        id: guideContent

        shape: {
            const isCurrentGame = page.navigation.playing && page.gameName === page.game.name;
            return isCurrentGame ? page.game.board.shape : page.settings.shapes[page.gameName];
        }
    }

    ResponsiveGrid {
        minColumnWidth: Theme.toPx(290)

        SegmentedControl {
            objectName: "guideGame"
            accessibleName: qsTr("Game")
            values: Registry.games
            titles: Registry.games.map(name => Registry.getGame(name).title)
            tint: page.tint
            value: page.gameName
            onValueSelected: value => page.gameName = value
        }

        TextButton {
            objectName: "guideTutorial"
            filled: true
            tint: page.tint
            iconName: "play"
            text: qsTr("Learn by playing, in one minute")
            onClicked: page.tutorial.start(guideContent.shape)
        }
    }

    Repeater {
        model: page.sections

        GuideSection {
            required property var modelData

            width: page.columnWidth
            section: modelData
            tint: page.tint
            loadLimitY: page.laidOutSections === page.sections ? page.scrollY + page.height : -1
        }
    }
}
