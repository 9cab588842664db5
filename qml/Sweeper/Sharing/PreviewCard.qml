import QtQuick
import QtQuick.Layouts
import Sweeper.Models
import "../Controls"
import "../Theme"

// The image and title of the board that a share code encodes.
Card {
    id: card

    required property BoardPreviewModel preview

    BoardImage {
        objectName: "previewPicture"
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.maximumHeight: card.Window.height * (Theme.compact ? 0.44 : 0.6)
        Layout.preferredHeight: card.Window.height * (Theme.compact ? 0.24 : 0.52)
        imageId: card.preview.imageId
    }

    Label {
        objectName: "previewTitle"
        Layout.fillWidth: true
        Layout.fillHeight: true
        text: card.preview.title
        horizontalAlignment: Text.AlignHCenter
    }
}
