import QtQuick

// A radio button whose checked state follows `selected`.
BaseButton {
    id: option

    checkable: true
    isOn: option.selected
    Accessible.role: Accessible.RadioButton
}
