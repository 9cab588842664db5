import QtQuick
import Sweeper.Models
import "../Theme"

// Renders `text` with the built-in vector glyphs, or with a font if a glyph is missing. `height`
// must be set, and determines `width`.
SvgImage {
    id: vectorText

    required property string text
    property color colour: Theme.text
    // True for a top bar counter, for which a theme may override the glyphs and the colour.
    property bool isCounter: false
    readonly property color effectiveColour: (vectorText.isCounter && Theme.colours.counter_digits)
                                             || vectorText.colour

    width: {
        if (!Artwork.canDrawText(vectorText.text))
            return Math.ceil(fallbackLabel.implicitWidth);
        let aspectRatio;
        if (vectorText.isCounter)
            aspectRatio = Artwork.getCounterAspectRatio(Theme.name, vectorText.text);
        else
            aspectRatio = Artwork.getTextAspectRatio(vectorText.text);
        return Math.round(vectorText.height * aspectRatio);
    }
    source: {
        if (!Artwork.canDrawText(vectorText.text))
            return "";
        const hexColour = String(vectorText.effectiveColour).slice(-6);
        if (vectorText.isCounter)
            return Theme.getArtworkUrl("counter", `${hexColour}-${vectorText.text}`);
        return Theme.getTintedUrl("text", vectorText.text, vectorText.effectiveColour);
    }

    Label {
        id: fallbackLabel

        anchors.verticalCenter: parent.verticalCenter
        visible: fallbackLabel.text !== ""
        text: Artwork.canDrawText(vectorText.text) ? "" : vectorText.text
        color: vectorText.effectiveColour
        font.pixelSize: Math.max(1, vectorText.height * 0.85)
        font.bold: true
        wrapMode: Text.NoWrap
        Accessible.ignored: true
    }
}
