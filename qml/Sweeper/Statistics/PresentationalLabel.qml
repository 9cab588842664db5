import QtQuick
import "../Controls"

// A label hidden from screen readers, for use in an item that has its own accessible name.
SecondaryLabel {
    Accessible.ignored: true
}
