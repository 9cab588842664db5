import QtQuick
import "../Theme"

// The heading of a page section.
Caption {
    topPadding: Theme.toPx(12)
    leftPadding: Theme.toPx(2)
    Accessible.role: Accessible.Heading
}
