import QtQuick
import QtQuick.Layouts
import Sweeper.Models
import "../Theme"

// A pre-rendered image of a shape, or an example board if `imageName` is empty (the flat shape).
BoardImage {
    id: shapeImage

    required property string imageName
    readonly property string fileSuffix: shapeImage.renderSize.height <= 64 ? "-small" : ""

    Layout.fillWidth: true
    Layout.fillHeight: true
    implicitWidth: Theme.touchSize
    imageId: shapeImage.imageName ? "" : Artwork.exampleBoard

    // `mipmap` stays off, because it would delay the first frame under software OpenGL.
    Image {
        anchors.fill: parent
        source: {
            if (!shapeImage.imageName || !shapeImage.ready)
                return "";
            return Theme.getShapeImageUrl(shapeImage.imageName, shapeImage.fileSuffix);
        }
        sourceSize.height: shapeImage.renderSize.height
        fillMode: Image.PreserveAspectFit
        asynchronous: true
    }
}
