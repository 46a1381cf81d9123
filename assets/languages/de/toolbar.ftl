mute = Ton aus
mute_tip = Schaltet den Ton aus. Aufnahmen behalten ihren Ton.
unmute_tip = Der Ton ist aus. Klicke, um ihn einzuschalten.
set_the_volume = Lautstärke einstellen
speaker_volume = Lautstärke des Lautsprechers
sound_heading = Ton
muted_in_studio = Der Ton ist aus. Um ihn einzuschalten, starte `minobox` und klicke auf „Ton aus“.
