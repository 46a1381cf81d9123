### Lo que dice la exportación.

no_runtime = esta copia de Minobox se compiló sin el entorno web
    .hint = ejecuta `scripts/build-web` en la carpeta del código y vuelve a compilar Minobox, o pon un minobox.html junto al programa
runtime_damaged = minobox.html está dañado o es otra página
    .hint = ejecuta `scripts/build-web` en la carpeta del código para obtener uno nuevo

exported = Exportado a { $path }. Funciona en cualquier navegador, sin red.
not_a_page_name = una exportación es una página web, así que no puede llamarse `{ $path }`
    .hint = termina el nombre en .html; `minobox pack` crea una imagen, un texto o un enlace
exported_as_it_is = Exportado a { $path }, con ese error dentro.
