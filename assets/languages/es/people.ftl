### Las personas, sus estantes y el trabajo que llega de otro sitio.

## Refusals

no_name = tu docente necesita un nombre para tu trabajo
    .hint = escribe tu nombre y tus apellidos
name_in_use = { $name } ya trabaja en este ordenador
    .hint = si eres tú, cancela y elige tu nombre en la lista; si no, añade un apellido o una inicial
guest_is_read_only = un cartucho invitado sirve para jugar y leer, pero no se puede cambiar
    .hint = pulsa Hacer mi propia copia para tener uno que puedas cambiar

## Who is working

is_this_you = ¿Eres tú?
it_is_me = Sí, soy yo
it_is_us = Sí, somos nosotros
or_choose = Si no, elige tu nombre:
who_is_working = ¿Quién está trabajando?
who_tip = De quién es este estante. Pulsa para cambiar de persona o trabajar en pareja.
others_here = Otras personas en este ordenador
no_name_yet = Aún sin nombre
people = Personas
people_tip = Dar tu nombre, o dejar que otra persona tenga su propio estante
give_name = Dar mi nombre
someone_new = Alguien nuevo
open_my_download = Abrir mi descarga…
name_the_pupil = Tu nombre completo, como lo conoce tu docente
name_the_partner = El nombre completo de tu pareja de trabajo
correct_name = Corregir el nombre
correct_name_of = Corregir el nombre de { $name }
correct_the_name = Corrige el nombre { $name }. Otra persona necesita su propio estante.
work_as_a_pair = Trabajar en pareja
choose_partner = ¿Con quién trabajas?
pair_explained = Una pareja tiene su propio estante y entrega con los dos nombres. Una copia del cartucho abierto va con vosotros, y el de tu propio estante se queda como está.
partner_from_elsewhere = Quien trabaje en otro ordenador debe abrir primero aquí su descarga. Si no, contará como dos personas.
remove = Quitar
remove_whom = { $name } irá a la papelera, con todo lo que hay en este estante. Desde allí se puede recuperar.
person_removed = El estante de { $name } está en la papelera.
shelf_of = Todo el estante de { $name }
erase_shelf = Todos los cartuchos, versiones y récords de { $name } en este ordenador desaparecerán para siempre.
only_mine = Solo yo uso este ordenador: no preguntar al empezar

## Handing in

work_of = El trabajo de
the_cart = El cartucho
make_the_file = Crear el archivo
not_my_name = No soy yo

## Opening a file

whose_work = ¿De quién es este trabajo?
same_as_namesake = Esta descarga es de { $name }, y en este ordenador ya trabaja alguien con ese nombre. ¿Es la misma persona?
same_as_nameless = Esta descarga es de { $name }. El trabajo que ya hay en este ordenador no tiene nombre. ¿Es la misma persona?
nameless_is_yours = Esta descarga no lleva nombre, y este estante es de { $name }. ¿Es la misma persona?
both_nameless = Ni esta descarga ni el trabajo de este ordenador llevan nombre. ¿Son de la misma persona?
same_person = La misma persona: un estante
two_people = Dos personas: dos estantes
shelf_is_open = Este es el estante de { $name }.
later_work_came = { $count ->
    [one] El archivo traía trabajo tuyo más reciente en un cartucho. Lo que había antes está en Versiones.
   *[other] El archivo traía trabajo tuyo más reciente en { $count } cartuchos. Lo que había antes está en Versiones.
}
earlier_work_came = Tu trabajo aquí está más avanzado que el del archivo, así que se queda como está.
nothing_new_came = Ya tienes todo el trabajo que trae ese archivo.
both_changed = { $name } ha cambiado en dos sitios
both_changed_explained = ¿Con cuál quieres seguir? El otro se queda en Versiones. Las líneas con - solo están en este ordenador, y las líneas con + solo en el archivo.
keep_both = Quedarme con los dos
take_ours = El de este ordenador (-)
take_theirs = El del archivo (+)
one_cart_again = Vuelve a haber un solo { $name }. El otro trabajo está en sus Versiones.

## Saved data

saves_differ = Algunos récords eran distintos en los dos ordenadores. Para tener los otros, elige el cartucho en el estante y pulsa Otros récords.
other_scores = Otros récords
other_scores_tip = Recuperar récords u otros datos guardados que se sustituyeron
other_scores_explained = Las líneas con - se quitarán, y las líneas con + se recuperarán. Los datos actuales se quedan en esta lista.
saves_are_back = Se han recuperado esos datos guardados.
score_is_waiting = El juego aún no ha guardado tu puntuación. Si sales ahora, se pierde.

## Guests

guests = Invitados
guest = Este cartucho es un invitado. Puedes jugarlo y leerlo, pero solo se conserva si haces tu propia copia.
guest_of = Este es el trabajo de { $name }. Puedes jugarlo y leerlo, y nada tuyo cambia.
guests_came = { $count ->
    [one] Hay un cartucho invitado en el estante.
   *[other] Hay { $count } cartuchos invitados en el estante.
}
a_guest = Invitado
guest_from = Invitado, de { $name }
made_by = { $title }, de { $name }
read = Leer
read_tip = ver su código mientras se juega
keep_a_copy = Hacer mi propia copia
keep_a_copy_tip = Hacer con él un cartucho propio, que dice quién lo hizo
my_own_work = Es mi trabajo
my_own_work_tip = Lo hiciste en otro ordenador y quieres seguir aquí
open_my_copy = Abrir mi copia
open_my_copy_tip = Seguir con la copia que hiciste antes
begun_here = { $name } ha empezado esta lección en este ordenador. Pulsa Abrir mi copia para decir quién eres y seguir.
