### What the piece lab says.

nothing_dealt = este cartucho no tiene ninguna pieza que salga de una bolsa
    .hint = define una con `copies` mayor que 0
queue_too_long = la serie supera el límite de { $most } piezas
    .hint = cada pieza multiplica el trabajo por unas 25 veces, y 7 tardan minutos
no_such_hook = no existe `fn { $function }`
    .hint = escríbela, o nombra otra función
variable_spoilt = `{ $name }` ya no contiene lo que el juego guarda ahí
    .hint = un gancho puede cambiar `field`, `falling` y `bag`, pero deben seguir siendo un tablero, una pieza y una bolsa
field_resized = el tablero ya no mide { $width } por { $height }
    .hint = escribe `new_field(field.width, field.height)` para que el gancho funcione en cualquier juego

## The verdict

piece_copies = { $name } ({ $copies } en una bolsa)
more_pieces = Estas son las últimas { $drawn } de { $all } piezas. `--png ARCHIVO` las dibuja todas.
method = Un bot jugó { $games } partidas con cada conjunto de piezas en un tablero de { $width }x{ $height }, parando cada una a las { $most } piezas.
own_row = Las piezas del cartucho:  { $life }
standard_row = Las siete de siempre:     { $life }
life = { $mean } piezas por partida (con un 95 % de seguridad: de { $low } a { $high }; perdió { $lost } de { $games })
life_unknown = más de { $low } piezas por partida (con un 95 % de seguridad; perdió 0 de { $games })
harder = Estas piezas son más difíciles: las partidas con las siete de siempre duran unas { $times } veces más.
much_harder = Estas piezas son más difíciles: las partidas con las siete de siempre duran al menos { $times } veces más.
easier = Estas piezas son más fáciles: sus partidas duran unas { $times } veces más que con las siete de siempre.
much_easier = Estas piezas son más fáciles: sus partidas duran al menos { $times } veces más que con las siete de siempre.
alike = Estas partidas no distinguen las piezas de las siete de siempre. Con más partidas se afinaría.
alike_in_brief = Con estas piezas se juega más o menos como con las siete de siempre.
lives_in_brief = En un tablero de solo { $height } filas, un bot aguanta unas { $own } piezas, frente a { $standard }.
never_lost = El bot no perdió nunca con ninguno de los dos conjuntos de piezas. Una `--height` menor los distinguirá.
unplayable = Ninguna partida pasó de su primera pieza.
hurts_most = La pieza { $name } es la que más estorba. Sin ella: { $life }.
none_stands_out = Ninguna pieza estorba claramente más. Sin { $name } fue mejor, pero puede ser suerte.
cannot_spawn = La pieza { $name } no puede aparecer: mide { $width } de ancho y { $height } de alto, y no cabe en el tablero vacío.
cannot_turn = La pieza { $name } no siempre puede girar { $spots }. Con `kicks: auto` puede hacerlo donde haya sitio.
climbs = La pieza { $name } trepa: al girar puede subir sin fin y sin apoyo. Pon sus rebotes horizontales antes que los que suben.
no_quirks = Todas las piezas aparecen, y giran junto a las dos paredes y en el suelo. Ninguna trepa.
at_start = donde empieza
at_left_wall = junto a la pared izquierda
at_right_wall = junto a la pared derecha
on_floor = en el suelo
cut_short = Se acabó el tiempo, así que algunas partidas no se jugaron. `--seconds` da más tiempo.
scope = El laboratorio juzga formas y rebotes, no el comportamiento que un script da a una pieza.
scope_with_hooks = Se ejecutaron los ganchos de las piezas, salvo los que dibujan. `--shapes-only` los deja fuera.
scope_without_variables = No se ejecutó ningún gancho, porque el cartucho no tiene `field` y `falling` con los que trabajar.

## Hooks

hook_failed = El gancho `{ $hook }` de { $piece }, `{ $function }`, falló. Las partidas se jugaron sin él.
hook_never_ends =
    { $millions ->
        [one] El gancho `{ $hook }` de { $piece }, `{ $function }`, no termina nunca o necesita más de un millón de pasos. Las partidas se jugaron sin él.
       *[other] El gancho `{ $hook }` de { $piece }, `{ $function }`, no termina nunca o necesita más de { $millions } millones de pasos. Las partidas se jugaron sin él.
    }
cart_failed = El cartucho no arrancó en una de las partidas, así que todas se jugaron sin ganchos.
stopped_for_work =
    { $games ->
        [one] Una partida se detuvo antes de tiempo, porque sus ganchos usaban más de { $steps } pasos por pieza.
       *[other] { $games } partidas se detuvieron antes de tiempo, porque sus ganchos usaban más de { $steps } pasos por pieza.
    }
too_much_work = Los ganchos trabajan tanto que las partidas fueron demasiado cortas para juzgar.

## In the studio

never_lost_in_brief = En un tablero de solo { $height } filas, un bot no perdió nunca. Aguanta más de { $own } piezas, frente a { $standard }.
hooks_in_brief = Los comportamientos de las piezas formaron parte de estas partidas.
nothing_to_judge = No hay ninguna pieza en la bolsa, así que no hay nada que juzgar.
too_big_to_judge = El laboratorio no puede juzgar estas piezas: { $name } no cabe en su tablero de { $width } por { $height }.
other_rules = El laboratorio no tiene veredicto sobre este juego. Solo conoce juegos que reparten con `new_bag()` y eliminan filas completas.
judge_shapes_anyway = `--shapes-only` dice cómo se jugarían las formas en un juego así.
standard_seven = Estas son las siete piezas de siempre.
only_kicks_differ = Cualquier diferencia de arriba viene de cómo giran, o del azar.
life_and_points = { $life }, y { $points } puntos por pieza
points_in_brief = Consigue { $own } puntos por pieza, frente a { $standard }.
chart_heading = Cada pieza inventada, frente al mismo conjunto sin ella. Las partidas más cortas van a la izquierda, y las más largas a la derecha:
effect = { $length }; { $with } puntos por pieza, frente a { $without }
effect_shorter = sin ella, las partidas duran { $times } veces más
effect_longer = con ella, las partidas duran { $times } veces más
effect_unclear = sin efecto claro en la duración
hook_acted = `{ $hook }` cambió algo en { $acted } de { $called } llamadas.
not_left_out = No se jugó ninguna partida sin estas piezas, así que se desconoce su efecto: { $pieces }.
