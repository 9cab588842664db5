"""Lists the pages, which are loaded by URL."""

# Maps a page name to its file, relative to qml/Sweeper.
PAGES = {
    "about": "Settings/AboutPage.qml",
    "chapter": "Training/ChapterPage.qml",
    "custom": "Menu/CustomPage.qml",
    "daily": "Menu/DailyPage.qml",
    "metrics": "Reviews/GameMetricsPage.qml",
    "guide": "Guide/GuidePage.qml",
    "keys": "Settings/KeysPage.qml",
    "learn": "Training/TrainingPage.qml",
    "licence": "Settings/LicencePage.qml",
    "open": "Sharing/OpenPage.qml",
    "position": "Coach/EditorSetupPage.qml",
    "progress": "Statistics/StatisticsPage.qml",
    "settings": "Settings/SettingsPage.qml",
    "share": "Sharing/SharePage.qml",
    "unfinished": "Menu/UnfinishedPage.qml",
}
