import QtQuick

// `Qt.callLater` for an item that may be destroyed before the call. A deferred function would still
// run and throw, but a handler of `triggered` is disconnected.
QtObject {
    id: deferredCall

    signal triggered

    function schedule(): void {
        Qt.callLater(deferredCall.triggered);
    }
}
