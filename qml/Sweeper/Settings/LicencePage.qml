pragma ComponentBehavior: Bound
import QtQuick
import Sweeper.Models
import "../Controls"

// The page that displays the licence text `about.licenceFile`.
AppPage {
    id: page

    readonly property AboutModel about: App.about

    objectName: "licencePage"
    title: page.about.licenceFile.replace(/\.txt$/, "")

    Repeater {
        model: page.about.readParagraphs(page.about.licenceFile)

        Label {
            required property string modelData

            objectName: "licenceParagraph"
            width: page.columnWidth
            text: modelData
        }
    }
}
