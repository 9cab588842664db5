pragma Singleton
import QtQuick

// The window area that an opaque board covers, which `Backdrop` does not draw.
QtObject {
    property rect area
}
