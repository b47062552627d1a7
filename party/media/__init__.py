"""Re-encodes uploads into what every screen can show: JPEG for photos and MP3 for sound."""
