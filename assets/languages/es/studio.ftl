### Lo que dicen el estante y el estudio.

## Refusals

name_taken = ya existe `{ $name }`
    .hint = elige otro nombre
bad_ending = un cartucho no puede usar un archivo llamado `{ $name }`
    .hint = el nombre de un script acaba en .rhai, y el de un texto en .md
last_file = `{ $name }` es el único archivo del cartucho
    .hint = para borrar todo el cartucho, ve al estante
version_gone = esa versión de `{ $file }` ya no existe
    .hint = elige otra
nothing_to_open = no hay ningún cartucho en `{ $name }`
    .hint = abre un .png empaquetado, un archivo .rhai, un .html exportado, o la carpeta o el .zip de un cartucho

## Buttons that several screens have

ok = Aceptar
cancel = Cancelar
close = Cerrar
stop = Parar
dismiss = Avisos: haz clic para cerrarlos
are_you_sure = ¿Seguro?
shelf = Estante
shelf_tip = volver a todos los cartuchos. Los cambios sin guardar se conservan.
play = Jugar
play_tip = guardar, y el juego llena la ventana
edit = Editar
edit_tip = cambiar este cartucho mientras juegas
help = Ayuda
help_tip = ver las teclas
settings = Ajustes
settings_tip = Tamaño, contraste, sonido, idioma y tu nombre
smaller = A-
smaller_tip = hacerlo todo más pequeño
larger = A+
larger_tip = hacerlo todo más grande
go_to_line = Ir a { $file }, línea { $line }
just_now = ahora mismo
minutes_ago = { $count ->
    [one] hace un minuto
   *[other] hace { $count } minutos
}
hours_ago = hace { $count } horas
days_ago = hace { $count } días
rename_what = Un nombre nuevo para { $name }

## The shelf

carry_on = Sigue donde lo dejaste
games = Juegos
lessons = Lecciones
carts_will_be_in = Elige un juego o una lección, o suelta un cartucho en esta ventana. Tus cartuchos se guardarán en { $folder }
new_cart = Nuevo
new_cart_tip = Empezar un cartucho propio a partir de un juego pequeño
open = Abrir…
open_tip = abrir un cartucho, una descarga o una carpeta
open_title = Abrir un archivo o una carpeta
folder_above = Subir
folder_path = Carpeta: escribe o pega una ruta y pulsa Intro
open_this_folder = Abrir toda esta carpeta
nothing_in_folder = En esta carpeta no hay nada que abrir.
download_all = Descargar todo
download_all_tip = Un zip con todos tus cartuchos y récords, para llevarlo a otro ordenador
grade = Corregir una clase
grade_tip = Para docentes: corregir una descarga de entregas
start = Empezar
go_on = Continuar
open_chosen_tip = abrir este cartucho
copy = Copiar
copy_tip = Hacer un cartucho propio a partir de este
rename = Renombrar
rename_tip = Dar otro nombre a este cartucho
download = Descargar
download_tip = Un zip con este cartucho, sus versiones y sus récords
delete = Borrar
delete_tip = Echar este cartucho a la papelera, de donde puedes recuperarlo
bin = Papelera
bin_tip = Recuperar un cartucho borrado
bin_is_empty = La papelera está vacía.
restore = Recuperar
erase = Borrar para siempre
erase_what = { $name } desaparecerá para siempre, con todas sus versiones.
name_the_cart = Un nombre para el cartucho nuevo
name_the_copy = Un nombre para la copia
my_game = Mi juego
copy_of = { $name } copia
card_is_broken = Tiene un error
card_is_done = Terminada
card_is_begun = Empezada
card_is_new = Sin empezar
card_is_unsaved = Sin guardar
card_progress = { $passed } de { $count } superadas
card_chosen = Elegido: { $name }
choose_a_cart = Elige un cartucho.
card_fault = { $name } no funciona. { $mistake }
cart_made = Tu cartucho nuevo se guarda como { $place }
copy_made = Esta copia es tuya, con sus propios récords: { $place }
earlier_copy = Esta es la copia que hiciste antes: { $place }
cart_deleted = { $name } está en la papelera. Puedes recuperarlo desde allí.
cart_restored = Ya está otra vez en el estante: { $place }
carts_opened = Ya hay { $count } cartuchos en el estante.
shelf_note = Cada carpeta es un cartucho de Minobox. Para seguir con ellos, elige Abrir… en el estante y luego el zip entero.

## The editing screen

tabs = Pestañas
code = Código
code_tip = los archivos del cartucho
pieces = Piezas
pieces_tip = dibuja una pieza y caerá en el juego
colours = Colores
colours_tip = cambia los colores mientras juegas
sprites = Sprites
sprites_tip = pinta dibujos pequeños
sounds = Sonidos
sounds_tip = compón sonidos y música
tilemaps = Baldosas
tilemaps_tip = construye mapas de baldosas con sprites
inspect = Inspeccionar
inspect_tip = mira cómo cambian las variables
checks = Comprobaciones
checks_tip = las pruebas del cartucho, cada vez que guardas
versions = Versiones
versions_tip = recupera un archivo tal como estaba
save = Guardar
save_tip = guardar, y el juego sigue con el cambio
wide = Ancho
wide_tip = más sitio para el código
lesson_width = Ancho de la lección
game_width = Ancho del juego
the_game = El juego
game_has_keys = Estás jugando. F5: al código
code_has_keys = Para jugar: clic en el juego o F5
lesson = Lección
log = Registro
empty_log = Aquí sale lo que el cartucho escribe con print. Prueba print(frame());
mend_settings_first = cart.yaml tiene un error. Arréglalo primero.
picture_missing = No se puede mostrar la imagen { $file }. { $description }

## A lesson's steps

lesson_start = Inicio
lesson_more = Final
step_number = Paso { $step }
the_goal = La meta de esta lección
previous_page = Anterior
next_page = Paso siguiente
first_step = Al paso 1
to_the_end = Al final

## Files

name_the_file = Un nombre para el archivo nuevo
file_deleted = Se ha borrado { $file }. Puedes recuperarlo en Versiones.
main_is_deleted = El juego empieza en { $file } y no funciona sin ese archivo.
draft_restored = Se han recuperado tus cambios sin guardar de { $file }. Ctrl+S los guarda.
clash = Otro programa cambió { $file } mientras lo editabas. Tus cambios siguen aquí, y su versión está en Versiones.
other_windows_draft = El texto que se escribió aquí en { $file }, y que otra ventana no tenía, está en Versiones.
cart_written_again = El cartucho se había movido o borrado, así que se ha vuelto a escribir entero, como { $place }
not_saved = No se ha podido guardar tu trabajo
unwritten_explained = Una parte aún no está en ningún archivo, y se perderá si sales ahora. Libera espacio e inténtalo otra vez, o guarda una copia.
copy_the_text = Copiar mi texto
text_copied = Tu texto está en el portapapeles. Pégalo en un sitio seguro, por ejemplo en un mensaje para ti.
try_again = Reintentar
save_a_copy = Guardar una copia
leave_anyway = Salir y perderlo
looks_like_a_copy = { $copy } parece una copia de { $original }, como las que dejan OneDrive o Dropbox. Elige con cuál seguir. La otra se queda en Versiones.
use_this_one = Usar { $file }
copy_chosen = Vuelve a haber un solo { $file }. El otro texto está en Versiones.

## Versions

no_versions = Cada vez que guardas un archivo, la versión anterior se queda aquí.
version_row = { $file }, { $reason }
kept_at_a_save = antes de guardar
kept_from_a_clash = guardado por otro programa
kept_unsaved = escrito en otro sitio y sin guardar
kept_deleted = cuando se borró
kept_from_other_copy = de la otra copia
bring_back = Recuperar
bring_back_tip = Usar esta versión. La actual también se conserva.
brought_back = Se ha recuperado esa versión de { $file }. La que había está en la lista.
file_is_back = Se ha recuperado { $file }.
same_as_now = Es igual que el archivo actual.
would_change = Las líneas con - se quitarán, y las líneas con + se recuperarán.
not_text = Es una imagen, así que no hay líneas que comparar.
line_number = línea { $line }

## Checks

mark_passed = Superada
mark_failed = No superada
mark_waiting = Pendiente
all_pass = { $count ->
    [one] ¡Comprobación superada!
   *[other] ¡Las { $count } superadas!
}
some_pass = { $passed } de { $count } superadas
checking = { $number } de { $count }, fotograma { $frames }
starting_checks = Empezando las comprobaciones
checks_stopped = Has parado las comprobaciones.
run_again = Otra vez
checks_cannot_run = No se puede comprobar
save_to_check = Guarda (Ctrl+S) para comprobar tus últimos cambios.
see_it_fail = Ver cómo falla
playing_the_check = Repitiendo la comprobación. Fotogramas: { $frames }
lesson_done = ¡Muy bien! Entrégala, prueba el reto o ve al estante (F2) a por la siguiente lección.

## Sharing and handing in

share = Compartir
share_tip = Crear un enlace, un texto, un cartucho, una página web, una captura o un GIF
share_title = Compartir este cartucho
cartridge = Cartucho
cartridge_tip = Una imagen que lleva dentro todo el cartucho
web_page = Página web
web_page_tip = Un archivo que funciona en cualquier navegador
zip = Zip
zip_tip = El cartucho con sus versiones y récords, para seguir en otro ordenador
screenshot = Captura
screenshot_tip = El juego tal como está ahora ({ $keys })
gif = GIF
gif_tip = Los últimos ocho segundos ({ $keys })
making_a_gif = Creando el GIF
exported = Guardado como { $place }
has_a_mistake = El cartucho tiene un error. { $mistake }
hand_in = Entregar
hand_in_anyway = Entregar de todos modos
hand_in_tip = Guardar y crear el archivo para tu docente
handed_in = Este es el trabajo de { $pupil }. Ahora dale este archivo a tu docente: { $place }

## Settings

size = Tamaño
percent = { $percent } %
high_contrast = Alto contraste
language = Idioma

## The list of keys

keys = Teclas
ctrl = Ctrl
shift = Mayús
space = Espacio
enter = Intro
tip_with_keys = { $keys }: { $tip }
keys_anywhere = En todas partes
keys_shelf = En el estante
keys_time = Tiempo
keys_editing = Edición
key_help = estas teclas
key_shelf = volver al estante
key_edit = editar, o jugar en grande
key_gif = guardar un GIF de lo último
key_full_screen = pantalla completa
key_screenshot = guardar una captura
key_restart = reiniciar el cartucho
key_zoom = todo más grande, más pequeño o normal
key_buttons = a los botones; Tab pasa al siguiente
key_open_chosen = abrir el cartucho elegido
key_open = abrir un archivo
key_pause = pausar, o seguir
key_step = un fotograma adelante o atrás
key_slow = cámara lenta
key_replay = repetir con el código nuevo
key_line = una línea adelante o atrás
key_into = entrar en una llamada, adelante o atrás
key_save = guardar: el juego usa el cambio
key_focus = teclas al juego o al código
key_tabs = las pestañas
key_wide = más sitio para el código
key_undo = deshacer, rehacer
key_clipboard = cortar, copiar, pegar
key_select_all = seleccionar todo
key_find = buscar, reemplazar
key_find_next = el resultado siguiente, o el anterior
key_definition = ir adonde se crea un nombre, y volver
key_bracket = ir al paréntesis que le corresponde
key_comment = comentar o descomentar
key_offer = sugerir nombres
key_indent = aceptar o poner sangría; quitarla
key_words = moverse por palabras
key_number = subir o bajar un número o las notas elegidas
key_leave = y luego Tab: salir del código
key_rename = renombrar en todas partes
key_tidy = ordenar la sangría
