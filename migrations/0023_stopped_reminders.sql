-- Those who had a reminder and have none now. The logbook copies them, so that a restore brings none back.
CREATE TABLE stopped_reminders (player INTEGER PRIMARY KEY) STRICT;
