### What the editors for pieces, sprites, sounds, colours and tilemaps say.

cannot_edit = `{ $path }` está escrito en cart.yaml de una forma que no se puede cambiar desde aquí sin riesgo
    .hint = cámbialo en el texto de cart.yaml
name_missing = necesita un nombre
name_taken = el nombre `{ $name }` ya existe
    .hint = elige otro nombre
script_defines = un script ya define una pieza llamada `{ $name }`
    .hint = elige otro nombre, o cambia esa pieza en su script
out_of_letters = `{ $name }` ya ha usado sus { $most } letras
    .hint = pinta con algo que ya tenga
game_calls_no_hooks = este juego no llama a los comportamientos de las piezas, y no tiene un `field.lock(falling);` tras el que llamarlos
    .hint = añade `use: [piece_hooks]` a cart.yaml y escribe `run_hook("on_land");` donde aterriza una pieza
would_not_start = no se ha cambiado nada, porque el juego tendría un error: { $mistake }
piece_is_here = este cartucho ya tiene una pieza llamada `{ $name }`

## In every editor

copy = Copiar
copy_tip = Crea otro igual, con un nombre nuevo.
delete = Borrar
delete_tip = Lo quita del cartucho. Ctrl+Z lo recupera.
is_in_use = { $name } está en uso
code_would_stop = Si falta, el juego se para con un error al llegar a una de estas líneas.
settings_need_it = No se puede borrar mientras cart.yaml lo use para { $users }.
keep_it = Conservar
delete_anyway = Borrar de todos modos
was_deleted = Has borrado { $name }. Ctrl+Z lo recupera.
used_at =
    { $count ->
        [one] El código lo usa en un sitio:
       *[other] El código lo usa en { $count } sitios:
    }
less = { $name }: menos
more = { $name }: más
swatch = Color { $name }
close = Cerrar

## Pieces

new_piece = Nueva pieza
new_piece_tip = Empieza una pieza con una casilla.
name_the_piece = ¿Cómo se llama la pieza nueva?
deal = Que salga
deal_tip = Hace que sea la próxima pieza de la bolsa.
no_pieces = Este cartucho no tiene piezas. Pulsa Nueva pieza para dibujar una.
stays_out = { $name } viene con la consola y sigue en la lista, pero ya no sale de ninguna bolsa.
cells = Casillas
cells_tip = Pulsa o arrastra en la cuadrícula para dibujar la pieza.
copies = En cada bolsa
piece_grid = Las casillas de la pieza
rotation = Giro { $number }
needs_a_cell = Una pieza necesita al menos una casilla, así que esto aún no se ha guardado.
whole_piece = Toda la pieza
whole_piece_tip = El color que pulses será el de la pieza.
single_cells = Casillas sueltas
single_cells_tip = Pulsa un color y luego las casillas que lo van a llevar.
no_plain_cells = Cada casilla tiene su propio color. Pulsa una para darle el de la pieza.
is_scripted = Un script define { $name }, así que se cambia allí:
comes_so_often =
    { $copies ->
        [0] No sale de ninguna bolsa.
        [one] Sale una vez en cada bolsa.
       *[other] Sale { $copies } veces en cada bolsa.
    }
lab_says = El laboratorio dice
lab_is_playing = Un bot está jugando con estas piezas: { $percent } %
cart_does_not_start = No se pueden juzgar las piezas, porque el cartucho no arranca.

## Kicks

kicks = Rebotes
kicks_tip = Adónde intenta ir la pieza cuando un giro no cabe.
kick_table = Tabla
turn = Giro
turn_tip = Del giro { $from } al giro { $to }
kick_grid = Los intentos de este giro
kicks_help = La pieza girada prueba los sitios numerados por orden hasta que cabe. El centro es donde está. Pulsa un sitio para añadirlo o quitarlo.
needs_a_kick = Un giro necesita al menos un sitio que probar.
every_turn = Usar en cada giro
every_turn_tip = Da estos intentos a todos los giros de la pieza.

## Behaviours

add_behaviour = Añadir un comportamiento
add_behaviour_tip = Escribe una función que el juego llama para esta pieza, y la abre.
on_spawn = Cuando aparece
on_turn = Cuando gira
on_fall = Cuando cae una fila
on_land = Cuando aterriza
on_draw = Cuando se dibuja
on_level = Cuando empieza un nivel
hook_not_called = Este juego nunca llama a `{ $hook }`. El código de kistris muestra dónde va.
function_missing = Esa función no existe.
behaviour_file = Lo que hace la pieza { $name }.
hook_comment = El juego llama a esto en `{ $hook }`. Cámbialo para que haga lo que quieras.
bring = De otro cartucho
bring_tip = Copia aquí una pieza, con su script y sus sonidos.
bring_title = Copiar una pieza de otro cartucho
bring_piece = Copiar { $name } aquí
choose_a_cart = Elige un cartucho para ver sus piezas.
other_cart_fails = Ese cartucho no arranca: { $mistake }
piece_brought = { $name } ya está en este cartucho, y es la próxima en salir.
piece_brought_in_part = { $name } ya está en este cartucho, pero este juego nunca llama a { $hooks }. El código de kistris muestra dónde va.

## Colours

piece_named = Pieza { $name }
new_colour = Nuevo color
new_colour_tip = Añade este color a la paleta, con un nombre que el código puede usar.
name_the_colour = ¿Cómo se llama el color nuevo?
type_the_colour = Escribe un color
reset_colour = Restablecer
reset_colour_tip = Vuelve al color que la consola tiene con este nombre.
rainbow = Arcoíris
red = Rojo
green = Verde
blue = Azul
colour_usage = En el código: clear_screen("{ $name }");

## Sprites and tilemaps

pen = Lápiz
pen_tip = Pulsa o arrastra para pintar. Con el teclado: las flechas mueven, Espacio pinta y Mayús con una flecha traza una línea.
fill = Rellenar
fill_tip = Pinta toda una zona que sea igual.
eraser = Goma
eraser_tip = Deja transparente lo que borras.
pick = Gotero
pick_tip = Pulsa en el dibujo para seguir pintando con lo que hay ahí.
flip_across = Reflejar
flip_across_tip = Intercambia izquierda y derecha.
flip_down = Voltear
flip_down_tip = Intercambia arriba y abajo.
width = Ancho
height = Alto
zoom_in = Acercar
zoom_out = Alejar
cells_cut = Eso ha cortado una parte del dibujo. Ctrl+Z la recupera.
new_sprite = Nuevo sprite
new_sprite_tip = Empieza un dibujo vacío de 8 por 8 píxeles.
name_the_sprite = ¿Cómo se llama el sprite nuevo?
import = Importar imagen
import_tip = Convierte un PNG, un JPEG o un GIF en sprites. También puedes soltar el archivo aquí.
colors_reduced = La imagen tenía demasiados colores para un sprite pintado, así que ahora tiene { $most }.
comes_from_file = Este sprite viene de { $file }.
make_paintable = Pintarlo aquí
make_paintable_tip = Copia sus píxeles en cart.yaml. El archivo no cambia.
no_sprites = Este cartucho no tiene sprites. Pulsa Nuevo sprite para pintar uno.
sprite_canvas = Los píxeles del sprite
sprite_usage = En el código: sprite("{ $name }", x, y);
new_tilemap = Nuevo mapa de baldosas
new_tilemap_tip = Empieza un mapa vacío de 20 por 15 baldosas.
name_the_tilemap = ¿Cómo se llama el mapa nuevo?
tiles_are_sprites = Un mapa de baldosas es un nivel hecho de sprites. Pinta primero un sprite, por ejemplo una pared.
go_to_sprites = Ir a Sprites
no_tilemaps = Este cartucho no tiene mapas de baldosas. Pulsa Nuevo mapa de baldosas para construir un nivel con sus sprites.
tilemap_canvas = Las baldosas del mapa
tile_named = Baldosa { $name }
marker_named = Marca { $letter }
tilemap_usage = En el código: draw_tilemap(tilemap("{ $name }"), 0, 0);

## Sounds

new_sound = Nuevo sonido
new_sound_tip = Empieza un efecto corto, que suena una vez.
name_the_sound = ¿Cómo se llama el sonido nuevo?
new_music = Nueva melodía
new_music_tip = Empieza una música que se repite sin parar.
name_the_music = ¿Cómo se llama la melodía nueva?
tune_named = Melodía: { $name }
no_sounds = Este cartucho no tiene sonidos. Pulsa Nuevo sonido para crear uno.
listen = Escuchar
listen_tip = Lo reproduce o lo detiene.
channel_in_use = Este canal tiene notas. Pulsa en la cuadrícula para poner una, y arrastra a la derecha para alargarla.
channel_is_free = Este canal aún no tiene notas. Pulsa en la cuadrícula para poner una, y arrastra a la derecha para alargarla.
clear_channel = Vaciar el canal
clear_channel_tip = Quita este canal. Ctrl+Z lo recupera.
steps = Pasos
frames_a_step = Fotogramas por paso
volume = Volumen
fade = Desvanecer
fade_tip = Hace que cada nota se apague poco a poco.
roll = Las notas
sound_usage = En el código: play("{ $name }");
music_usage = En el código: music("{ $name }");
on_frame = En cada fotograma de su caída
on_action = Cuando se pulsa «use»
on_tick = Cuando aterriza una pieza posterior
on_clear = Cuando se elimina su fila
on_draw_cell = Cuando se dibuja una casilla asentada
