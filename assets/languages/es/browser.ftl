### Lo que solo dice la versión para navegador.

cart_gone = `{ $name }` ya no está en este navegador
    .hint = búscalo entre los cartuchos borrados del estante, o abre una descarga suya
name_taken = ya hay un cartucho llamado `{ $name }`
    .hint = elige otro nombre
stored_file_damaged = la copia de `{ $name }` en el navegador está dañada
    .hint = si descargaste el cartucho, abre ese archivo

on_one_line = { $message }: { $hint }
downloaded = { $name } en tus descargas
offered = { $name }, si este sitio web permite descargas
work_is_here = Tus cartuchos se guardan en este navegador. Para seguir con un trabajo de otro lugar, elige Abrir y después tu descarga.
work_is_with_the_file = ¿Buscas un trabajo anterior? Algunos navegadores lo guardan junto al mismo archivo que abriste entonces, así que una copia como minobox(1).html empieza vacía. Vuelve a abrir el primer archivo, o elige Abrir y después tu descarga.
saves_set_aside = Los datos guardados estaban dañados, así que el juego empieza de cero. Hay una copia en «Descargar todo».
saves_newer = El juego no puede guardar: sus datos tienen el formato { $format }, que necesita un Minobox más nuevo.

## La página que rodea al estudio

page_toolbar = Barra de herramientas (Alt+F10)
page_open = Abrir…
page_download_all = Descargar todo
page_type = Escribir
page_full_screen = Pantalla completa
page_ok = Aceptar
page_try_again = Volver a intentarlo
page_screen = La pantalla de la consola
page_typing = Entrada de teclado. Alt+F10 lleva a la barra de herramientas.
page_unsupported = Minobox necesita JavaScript, WebAssembly y un navegador de 2023 o posterior. En un iPad solo funciona desde un sitio web, no desde un archivo.
page_blocked = Este navegador no deja que Minobox guarde nada. Tu trabajo solo dura mientras esta pestaña esté abierta, así que descárgalo antes de irte.
page_full = El almacenamiento del navegador está lleno, así que tu trabajo más reciente solo está en esta pestaña. Descárgalo y después haz sitio borrando para siempre un cartucho del estante.
page_newer = Un Minobox más nuevo ha guardado trabajo en este navegador. Está a salvo, pero solo esa versión puede mostrarlo.
page_restarted = Minobox ha fallado y ha vuelto a empezar. Tus cambios están a salvo. La causa habitual es un script con demasiados niveles anidados.
page_stopped = Minobox falla una y otra vez, así que se ha detenido. Tu trabajo está a salvo y todavía puedes descargarlo.
page_reminder = Tienes trabajo que aún no está en ninguna descarga. Un navegador puede olvidar lo que guarda, así que quédate con una copia.
page_framed = Minobox está dentro de otro sitio web, que puede prohibir las descargas, así que no sabe si has recibido el archivo. Si no, prueba «Guardar enlace como» en el menú de este enlace, y pide a tu docente Minobox en una pestaña propia:
page_unzipped = Puede que Safari haya descomprimido esta descarga en una carpeta. Para seguir más tarde, suelta la carpeta entera en esta página. Para enviarla o entregarla, haz clic derecho en la carpeta y elige «Comprimir».
page_too_much = Eso es demasiado grande para abrirlo:
page_no_folders = Aquí el navegador no deja que Minobox lea una carpeta. Comprímela en un .zip y suelta ese archivo:
page_not_opened = Esto no se ha podido abrir:
page_paste = Pegar
page_paste_here = Mantén pulsado este campo, o haz clic derecho en él, y elige Pegar:
page_copy_here = El navegador no ha dejado copiar a Minobox. Selecciona todo esto y cópialo tú:
