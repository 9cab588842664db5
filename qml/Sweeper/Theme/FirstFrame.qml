pragma Singleton
import QtQuick

// Whether the first frame is rendered. Large images and font fitting are deferred until then.
QtObject {
    property bool rendered: false
}
