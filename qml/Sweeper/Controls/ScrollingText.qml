import QtQuick
import QtQuick.Templates as T
import "../Theme"

// Text in a fixed-size box. The font shrinks to fit, down to 11 px, and then the text scrolls.
Flickable {
    id: scrollingText

    property string text
    // `text` as styled text with inline cell images. Assign only trusted text that the coach
    // generates.
    property string markup
    property alias textObjectName: label.objectName
    property int maxFontSize: Theme.fontSizeBody
    // The height that the text needs at `maxFontSize`.
    readonly property real preferredHeight: measuringLabel.implicitHeight
    readonly property string displayText: {
        const markup = scrollingText.markup;
        return markup ? scrollingText.insertCellImages(markup) : scrollingText.text;
    }

    contentHeight: Math.max(scrollingText.height, label.contentHeight)
    boundsBehavior: Flickable.StopAtBounds
    interactive: scrollingText.contentHeight > scrollingText.height
    clip: scrollingText.interactive
    onTextChanged: scrollingText.contentY = 0

    function insertCellImages(markup: string): string {
        const isNarrow = scrollingText.width < Theme.toPx(420);
        const imageSize = Math.round(isNarrow ? Theme.toPx(16) : 1.6 * scrollingText.maxFontSize);
        const sizeAttributes = `width="${imageSize}" height="${imageSize}" align="middle"`;
        const imageUrl = Theme.getArtworkUrl("cell", "$1");
        return markup.replace(/<cell (.*?)>/g, `<img src="${imageUrl}" ${sizeAttributes}>`);
    }

    Label {
        id: measuringLabel

        width: label.width
        visible: false
        text: scrollingText.displayText
        textFormat: label.textFormat
        font.pixelSize: scrollingText.maxFontSize
    }

    Label {
        id: label

        y: Math.max(0, Math.round((scrollingText.height - label.contentHeight) / 2))
        width: scrollingText.width - Theme.toPx(6)
        height: scrollingText.height
        text: scrollingText.displayText
        textFormat: scrollingText.markup ? Text.StyledText : Text.PlainText
        font.pixelSize: scrollingText.maxFontSize
        fontSizeMode: Text.VerticalFit
        minimumPixelSize: Theme.toPx(11)
        Accessible.name: scrollingText.text
    }

    T.ScrollIndicator.vertical: StyledScrollIndicator {}
}
