pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sweeper.Models
import "../Controls"
import "../Theme"

// A month of daily boards. Each day has one indicator per game: filled if won, outlined if lost.
GridLayout {
    id: calendar

    required property DailyModel daily
    required property string selectedDay
    property int monthIndex: calendar.daily.currentMonthIndex
    readonly property var days: {
        return calendar.daily.revision >= 0 ? calendar.daily.listMonthDays(monthIndex) : [];
    }
    readonly property var locale: Qt.locale()

    signal daySelected(string day)

    columns: 7
    columnSpacing: Theme.spacingSmall
    rowSpacing: Theme.spacingSmall
    uniformCellWidths: true

    IconButton {
        objectName: "earlierMonth"
        Layout.fillWidth: true
        borderless: true
        iconName: "back"
        text: qsTr("Earlier")
        onClicked: calendar.monthIndex = Math.max(12 * 2000, calendar.monthIndex - 1)
    }

    AutoFitLabel {
        readonly property int month: calendar.monthIndex % 12
        readonly property string monthName: calendar.locale.standaloneMonthName(month)
        readonly property date firstDate: new Date(Math.floor(calendar.monthIndex / 12), month)
        readonly property string format: qsTr("MMMM yyyy", "the format of a month")

        objectName: "monthTitle"
        Layout.columnSpan: 5
        // Qt formats MMMM in the genitive case in some languages, so insert the standalone name.
        text: {
            const literalFormat = format.replace("MMMM", `'${monthName}'`);
            return firstDate.toLocaleDateString(calendar.locale, literalFormat);
        }
        font.pixelSize: Theme.fontSizeLarge
        font.bold: true
        Accessible.ignored: false
    }

    IconButton {
        Layout.fillWidth: true
        borderless: true
        iconName: "forward"
        text: qsTr("Later")
        onClicked: calendar.monthIndex = Math.min(calendar.daily.currentMonthIndex,
                                                  calendar.monthIndex + 1)
    }

    Repeater {
        model: 7

        AutoFitLabel {
            required property int index
            readonly property int weekday: (calendar.daily.firstWeekday + index) % 7

            text: calendar.locale.standaloneDayName(weekday, Locale.ShortFormat)
            color: Theme.muted
            font.pixelSize: Theme.fontSizeSmall
        }
    }

    Repeater {
        model: calendar.days.length

        OptionButton {
            id: option

            required property int index
            // When `days` shrinks, this is re-evaluated before the excess delegates are removed.
            readonly property var entry: calendar.days[option.index] ?? calendar.days[0]

            objectName: `day-${option.entry.day}`
            Layout.fillWidth: true
            bottomPadding: Theme.spacingMedium
            enabled: option.entry.day <= calendar.daily.today
            opacity: option.enabled && option.entry.inMonth ? 1 : 0.45
            borderless: !option.enabled
            selected: option.entry.day === calendar.selectedDay
            text: option.entry.title
            Accessible.description: option.entry.accessibleDescription
            onClicked: calendar.daySelected(option.entry.day)

            contentItem: AutoFitLabel {
                text: option.entry.dayOfMonth
                color: option.foregroundColour
                font.bold: option.entry.day === calendar.daily.today
            }

            Row {
                anchors.horizontalCenter: parent.horizontalCenter
                y: option.height - height - Theme.spacingSmall - Theme.hairline
                spacing: Theme.spacingSmall

                Repeater {
                    model: option.entry.outcomes.some(outcome => outcome) ? Registry.games : []

                    Panel {
                        required property string modelData
                        required property int index
                        readonly property string outcome: option.entry.outcomes[index]

                        width: Theme.spacingMedium
                        height: width
                        color: outcome === "won" ? Theme.getGameTint(modelData) : "transparent"
                        border.color: {
                            if (outcome === "lost")
                                return Theme.danger;
                            return outcome ? color : Theme.line;
                        }
                    }
                }
            }
        }
    }
}
