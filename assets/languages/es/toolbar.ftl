mute = Silenciar
mute_tip = Quita el sonido. Las grabaciones conservan el suyo.
unmute_tip = El sonido está quitado. Haz clic para ponerlo.
set_the_volume = Ajustar el volumen
speaker_volume = Volumen del altavoz
sound_heading = Sonido
muted_in_studio = El sonido está quitado. Para ponerlo, abre `minobox` y haz clic en Silenciar.
