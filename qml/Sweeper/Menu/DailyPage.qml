pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sweeper.Models
import "../Controls"
import "../Theme"

// The page with the selected day's boards and the calendar.
AppPage {
    id: page

    readonly property DailyModel daily: App.daily
    readonly property SettingsModel settings: App.settings
    readonly property ExportController exporter: App.exporter
    property string selectedDay: page.daily.today

    objectName: "dailyPage"
    title: {
        const isToday = page.selectedDay === page.daily.today;
        return isToday ? qsTr("Today’s boards") : page.daily.formatDay(page.selectedDay);
    }
    maxContentWidth: Theme.toPx(900)
    onSelectedDayChanged: page.daily.preparePreviews(page.selectedDay)
    Component.onCompleted: page.daily.preparePreviews(page.selectedDay)

    RowLayout {
        // The height reserved for the calendar. A short window shows only its first row.
        readonly property real calendarHeight: Theme.toPx(page.isShort ? 60 : 336)

        width: page.columnWidth
        height: {
            const availableHeight = page.viewportHeight - calendarHeight;
            return Math.max(Theme.toPx(250), Math.min(availableHeight, Theme.toPx(440)));
        }
        spacing: Theme.compact ? Theme.spacingMedium : Theme.spacingLarge
        uniformCellSizes: true

        Repeater {
            model: Registry.games

            DailyCard {
                required property string modelData

                gameName: modelData
                hasInitialFocus: modelData === page.settings.game
                dailyBoard: {
                    // Reading `revision` makes this binding depend on it.
                    if (page.daily.revision < 0)
                        return null;
                    return page.daily.getBoardSummary(modelData, page.selectedDay);
                }
                onPlayRequested: page.daily.play(page.selectedDay, modelData)
                onCopyRequested: page.exporter.copyText(dailyBoard.shareText)
            }
        }
    }

    Label {
        width: page.columnWidth
        text: qsTr("The same for everyone, and logic alone clears them.")
        color: Theme.muted
        font.pixelSize: Theme.fontSizeSmall
        horizontalAlignment: Text.AlignHCenter
    }

    DailyCalendar {
        width: page.columnWidth
        daily: page.daily
        selectedDay: page.selectedDay
        onDaySelected: day => {
            page.selectedDay = day;
            page.scrollTo(0);
        }
    }
}
