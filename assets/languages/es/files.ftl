### Lo que puede fallar con los archivos de un cartucho y con los cartuchos empaquetados.

unreadable = no se puede leer `{ $path }`: { $why }
    .hint = revisa el nombre, y que tengas permiso para abrirlo
not_a_file = `{ $path }` no es un archivo normal
    .hint = indica el nombre de un archivo
not_a_cart = `{ $path }` no es un cartucho
    .hint = un cartucho es una carpeta con un main.rhai dentro, un solo archivo .rhai, un .png empaquetado, una entrega, una página exportada o un archivo con un cartucho como texto
no_main = no hay ningún main.rhai en `{ $folder }`
    .hint = todo cartucho necesita uno; recupéralo si se borró o cambió de nombre, o empieza un cartucho con `minobox new my-game`
no_main_but = no hay ningún main.rhai en `{ $folder }`
    .hint = recupéralo si se borró; o, si `{ $other }` es el juego, cámbiale el nombre a main.rhai
txt_ending = el nombre `{ $name }` lleva `.txt` al final
    .hint = cámbialo a `{ $meant }`; en el Bloc de notas, guarda con el tipo «Todos los archivos»
twin_files = el cartucho tiene a la vez `{ $first }` y `{ $second }`
    .hint = quédate con uno de los dos
link_out_of_cart = `{ $name }` es un enlace a algo que está fuera del cartucho
    .hint = copia el archivo a la carpeta del cartucho
file_too_big = `{ $path }` supera el límite de { $megabytes } MB
    .hint = revisa que sea el archivo que querías
too_many_files = el cartucho supera el límite de { $most } archivos
    .hint = junta algunos
too_many_lines = el cartucho tiene { $lines } líneas de script, y el límite es { $most }
    .hint = hazlo más corto
line_too_long = esta línea supera el límite de { $most } bytes
    .hint = pártela en varias líneas
newer_format = este archivo tiene el formato { $found }, y este Minobox lee hasta el formato { $known }
    .hint = consigue un Minobox más nuevo para abrirlo
just_a_picture = `{ $file }` es solo una imagen, sin cartucho dentro
    .hint = los programas de chat quitan el cartucho de la imagen; pide que te lo envíen como archivo
no_cart_inside = `{ $file }` no contiene ningún cartucho
    .hint = indica una entrega, un cartucho empaquetado o un juego exportado
several_carts_inside = `{ $file }` contiene varios cartuchos: { $carts }
    .hint = ábrelo con `minobox edit`, o descomprímelo e indica una de las carpetas
pack_damaged = `{ $file }` está cortado o dañado
    .hint = cópialo o descárgalo otra vez
pack_path = este cartucho empaquetado tiene un archivo llamado `{ $name }`, que no es un nombre de archivo normal
    .hint = no se ha escrito nada; pide que lo empaqueten otra vez
bad_name = `{ $name }` no sirve como nombre de archivo o de carpeta
    .hint = usa letras, cifras, - y _
not_portable = Windows no admite un archivo llamado `{ $name }`, así que el cartucho no se ha empaquetado
    .hint = cámbiale el nombre, con letras, cifras, - y _; nombres como aux, con y nul están reservados
conflicted_copy = `{ $copy }` parece una copia de `{ $original }`, como las que dejan OneDrive o Dropbox
    .hint = deja el que quieras como `{ $original }` y saca el otro del cartucho; `minobox edit` te ofrece los dos
unwritable = no se puede escribir `{ $path }`: { $why }
    .hint = revisa que su carpeta exista, que puedas escribir en ella y que quede espacio
would_overwrite = `{ $path }` parece parte de un cartucho, así que no se ha sobrescrito
    .hint = elige otro nombre
not_your_shelf = `{ $path }` contiene el trabajo de otra persona, así que se queda donde está
    .hint = elige primero a esa persona, o haz una copia
folder_in_use = `{ $path }` ya existe
    .hint = elige otro nombre; no se ha cambiado nada

packed = Empaquetado en { $path }. Envíalo como archivo: los programas de chat quitan el cartucho de la imagen.
folder_left_out = La carpeta `{ $name }` se queda fuera: un cartucho solo tiene archivos.
cart_made =
    Se ha creado { $path }. Para jugar:

        minobox run { $path }

    Luego cambia su main.rhai o su cart.yaml y guarda: el juego sigue con el cambio.
    O usa los editores de la consola:

        minobox edit { $path }
