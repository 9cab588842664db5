import QtQuick

// An SVG image, rasterised at its display size.
Image {
    id: svgImage

    // Without an explicit size, a high-DPI screen makes the size and `sourceSize` depend on each
    // other until a layout sets the size.
    width: 0
    height: 0
    sourceSize: Qt.size(Math.ceil(svgImage.width), Math.ceil(svgImage.height))
}
