import QtQuick
import "../Controls"
import "../Theme"

// The icon for a marker or moment `kind`. Kinds differ in shape as well as in colour.
Icon {
    id: icon

    required property string kind
    readonly property var appearance: {
        switch (icon.kind) {
        case "wait":
            return ["clock", Theme.accent];
        case "forced":
        case "bad-luck":
            return ["help", Theme.seam];
        case "better-odds":
            return ["odds", Theme.seam];
        case "forgiven":
            return ["check", Theme.success];
        case "flag":
        case "wrong-flag":
            return ["flag", Theme.danger];
        case "mine":
        case "provable-mine":
            return ["close", Theme.danger];
        default:
            return ["warning", Theme.danger];
        }
    }

    width: Theme.toPx(16)
    name: icon.appearance[0]
    colour: icon.appearance[1]
}
