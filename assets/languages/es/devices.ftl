### Lo que dicen la ventana, la pantalla y el altavoz.

no_display = no hay ninguna pantalla en la que abrir una ventana
    .hint = ejecútalo desde un escritorio, o usa `minobox run CART --headless`
window_failed = la ventana ha fallado: { $why }
    .hint = `minobox run CART --headless` no necesita ventana
built_without_window = este Minobox se compiló sin la característica `window`
    .hint = añade `--headless`, o compílalo con las características predeterminadas
no_gpu = Aquí no funciona ningún controlador gráfico, así que Minobox dibuja con el procesador.
no_sound = Aquí no funciona ningún dispositivo de sonido, así que Minobox funciona sin sonido.
window_title = { $cart } - Minobox
