pragma ComponentBehavior: Bound
import QtQuick
import Sweeper.Models
import "../Controls"
import "../Theme"

// The page that edits the preferences.
AppPage {
    id: page

    readonly property SettingsModel settings: App.settings
    readonly property LanguageModel languages: App.languages
    readonly property HistoryModel history: App.history
    readonly property var themeTitles: {
        return {
            dark: qsTr("Dark"),
            light: qsTr("Light"),
            classic: qsTr("Classic"),
            contrast: qsTr("High contrast")
        };
    }

    objectName: "settingsPage"
    title: qsTr("Settings")
    maxContentWidth: Theme.toPx(1120)

    headerTools: [
        IconButton {
            objectName: "keysButton"
            iconName: "keys"
            text: qsTr("Keys")
            caption: text
            onClicked: page.navigation.openPage("keys")
        },
        IconButton {
            objectName: "aboutButton"
            iconName: "about"
            text: qsTr("About")
            caption: text
            onClicked: page.navigation.openPage("about")
        }
    ]

    component SettingToggle: ToggleSwitch {
        // The preference's stored key.
        required property string key
        // The `SettingsModel` property that exposes the preference. Defaults to `key` in camelCase.
        property string propertyName: key.replace(/_./g, match => match[1].toUpperCase())

        objectName: `setting-${key}`
        isOn: page.settings[propertyName]
        onClicked: page.settings.set(key, !isOn)
    }

    ResponsiveGrid {
        columns: width < Theme.toPx(560) ? 2 : 4
        Accessible.role: Accessible.Grouping
        Accessible.name: qsTr("Look")

        Repeater {
            model: Object.keys(page.themeTitles)

            ThemeOption {
                required property string modelData

                themeName: modelData
                text: page.themeTitles[modelData]
                onClicked: page.settings.set("theme", themeName)
            }
        }
    }

    SectionHeading {
        text: qsTr("Taps and clicks")
    }

    ResponsiveGrid {
        SettingToggle {
            key: "tap_marks"
            text: qsTr("Tap marks, hold opens")
            description: qsTr("When this is off, a tap opens and a hold marks.")
        }

        TitledSlider {
            objectName: "holdSlider"
            title: qsTr("Hold delay")
            valueText: qsTr("%1 ms").arg(page.settings.holdMs)
            from: 150
            to: 1000
            stepSize: 50
            modelValue: page.settings.holdMs
            onValueRequested: holdMs => page.settings.set("hold_ms", holdMs)
        }

        SettingToggle {
            key: "mouse_hold"
            text: qsTr("Holding a mouse button marks")
            description: qsTr("When this is off, even a slow click opens the cell.")
        }

        SettingToggle {
            key: "tap_chords"
            text: qsTr("Tap a number to open around it")
            description: qsTr("Works once all its flags are set. Also called a chord.")
        }

        SettingToggle {
            key: "flag_around"
            text: qsTr("Mark a number to flag around it")
            description: qsTr("Works when it has just as many closed neighbours as it counts.")
        }

        SettingToggle {
            key: "question_marks"
            text: qsTr("Question marks")
            description: qsTr("Turning them off also clears those in running games.")
        }
    }

    SectionHeading {
        text: qsTr("Board")
    }

    ResponsiveGrid {
        SettingToggle {
            key: "halo"
            propertyName: "highlightNeighbours"
            text: qsTr("Light up neighbours")
            description: qsTr("Shows which cells touch the one that you point at.")
        }

        SettingToggle {
            key: "dim_finished"
            text: qsTr("Dim finished numbers")
            description: qsTr("A number is finished when all its closed neighbours are its flags.")
        }

        SettingToggle {
            key: "live_counter"
            text: qsTr("Live counter")
            description: qsTr("Shows your time, 3BV/s and clicks above the board.")
        }

        SettingToggle {
            key: "reduced_motion"
            text: qsTr("Reduced motion")
            description: qsTr("No flicker, rain, waves, spinning or camera flights.")
        }

        SettingToggle {
            key: "turn_upright"
            propertyName: "autoTranspose"
            text: qsTr("Turn CyberGrid upright")
            description: qsTr("In a tall window, if that gives larger cells.")
        }

        // The slider's minimum selects automatic sizing, which is stored as a `cell_size` of 0.
        TitledSlider {
            id: cellSizeSlider

            objectName: "cellSizeSlider"
            title: qsTr("Cell size")
            valueText: {
                const size = page.settings.cellSize;
                return size ? qsTr("%1 px").arg(size) : qsTr("Automatic");
            }
            from: 12
            to: 64
            stepSize: 4
            modelValue: page.settings.cellSize || cellSizeSlider.from
            onValueRequested: size => {
                const isAutomatic = size <= cellSizeSlider.from;
                page.settings.set("cell_size", isAutomatic ? 0 : size);
            }
        }
    }

    SectionHeading {
        text: qsTr("Sound")
    }

    ResponsiveGrid {
        TitledSlider {
            objectName: "volumeSlider"
            title: qsTr("Volume")
            valueText: qsTr("%1%").arg(page.settings.volume)
            to: 100
            stepSize: 5
            modelValue: page.settings.volume
            onValueRequested: volume => page.settings.set("volume", volume)
        }

        SettingToggle {
            key: "muted"
            text: qsTr("Mute")
        }
    }

    SectionHeading {
        id: languageHeading

        text: qsTr("Language")
    }

    SegmentedControl {
        objectName: "language"
        width: page.columnWidth
        columns: Math.min(values.length, width / Theme.toPx(116))
        accessibleName: languageHeading.text
        values: page.languages.options.map(option => option.code)
        titles: page.languages.options.map(option => option.title)
        value: page.languages.selectedCode
        onValueSelected: value => page.settings.set("language", value)
    }

    Label {
        objectName: "noFont"
        width: page.columnWidth
        visible: page.languages.isFontMissing
        text: qsTr("That language needs a font such as Noto Sans CJK. Install one, then restart.")
        color: Theme.danger
    }

    SecondaryLabel {
        width: page.columnWidth
        text: qsTr("All languages but English are model-translated.")
    }

    SectionHeading {
        text: qsTr("Your data")
    }

    ImportExportPanel {
        width: page.columnWidth
        profileTransfer: page.history.transfer
    }
}
