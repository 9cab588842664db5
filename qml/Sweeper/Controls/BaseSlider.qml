import QtQuick
import QtQuick.Templates as T

// The base of all sliders. Bind `modelValue` and handle `valueRequested`: a screen reader writes
// `value` directly, which does not emit `moved`.
T.Slider {
    id: slider

    required property real modelValue

    signal valueRequested(real requestedValue)

    value: slider.modelValue
    onValueChanged: {
        const clampedValue = Math.max(slider.from, Math.min(slider.to, slider.modelValue));
        if (slider.value !== slider.modelValue && slider.value !== clampedValue)
            slider.valueRequested(slider.value);
    }
}
