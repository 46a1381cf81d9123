### What the bar at the top says.

mute = Mute
mute_tip = Turn the sound off. Recordings keep theirs.
unmute_tip = The sound is off. Click to turn it on.
set_the_volume = Set the volume
speaker_volume = The speaker's volume
sound_heading = Sound
muted_in_studio = The sound is off. To turn it on, start `minobox` and click Mute.
