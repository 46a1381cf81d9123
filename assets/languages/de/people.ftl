### Personen, ihre Regale und Arbeit, die von woanders kommt.

## Refusals

no_name = deine Lehrkraft braucht einen Namen zu deiner Arbeit
    .hint = tippe deinen Vor- und Nachnamen
name_in_use = { $name } arbeitet schon an diesem Computer
    .hint = wenn du das bist, brich ab und wähle deinen Namen in der Liste; sonst ergänze deinen Nachnamen oder einen Anfangsbuchstaben
guest_is_read_only = einen Gast kannst du spielen und lesen, aber nicht ändern
    .hint = klicke auf Eigene Kopie machen, dann bekommst du ein Modul, das du ändern kannst

## Who is working

is_this_you = Bist du das?
it_is_me = Ja, das bin ich
it_is_us = Ja, das sind wir
or_choose = Wenn nicht, wähle deinen Namen:
who_is_working = Wer arbeitet hier?
who_tip = Wem dieses Regal gehört. Klicke, um die Person zu wechseln oder zu zweit zu arbeiten.
others_here = Andere an diesem Computer
no_name_yet = Noch ohne Namen
people = Personen
people_tip = Deinen Namen angeben, oder jemand anderem ein eigenes Regal geben
give_name = Meinen Namen angeben
someone_new = Jemand Neues
open_my_download = Meinen Download öffnen…
name_the_pupil = Dein ganzer Name, wie deine Lehrkraft ihn kennt
name_the_partner = Der ganze Name der anderen Person
correct_name = Namen korrigieren
correct_name_of = Namen von { $name } korrigieren
correct_the_name = Korrigiere den Namen { $name }. Eine andere Person braucht stattdessen ein eigenes Regal.
work_as_a_pair = Zu zweit arbeiten
choose_partner = Mit wem arbeitest du?
pair_explained = Zu zweit habt ihr ein eigenes Regal und gebt unter beiden Namen ab. Eine Kopie des offenen Moduls kommt mit, und das in deinem eigenen Regal bleibt, wie es ist.
partner_from_elsewhere = Wer sonst an einem anderen Computer arbeitet, öffnet hier zuerst den eigenen Download. Andernfalls wird die Person doppelt gezählt.
remove = Entfernen
remove_whom = { $name } kommt mit allem in diesem Regal in den Papierkorb. Von dort lässt sich alles zurückholen.
person_removed = Das Regal von { $name } liegt im Papierkorb.
shelf_of = Das ganze Regal von { $name }
erase_shelf = Alle Module, Versionen und Rekorde von { $name } auf diesem Computer sind dann für immer weg.
only_mine = Nur ich benutze diesen Computer: beim Start nicht fragen

## Handing in

work_of = Die Arbeit von
the_cart = Das Modul
make_the_file = Datei erstellen
not_my_name = Das bin ich nicht

## Opening a file

whose_work = Wessen Arbeit ist das?
same_as_namesake = Dieser Download ist von { $name }, und an diesem Computer arbeitet schon jemand mit diesem Namen. Ist es dieselbe Person?
same_as_nameless = Dieser Download ist von { $name }. Die Arbeit, die schon auf diesem Computer liegt, hat keinen Namen. Ist das dieselbe Person?
nameless_is_yours = In diesem Download steht kein Name, und dieses Regal gehört { $name }. Ist das dieselbe Person?
both_nameless = Weder dieser Download noch die Arbeit auf diesem Computer hat einen Namen. Sind beide von derselben Person?
same_person = Dieselbe Person: ein Regal
two_people = Zwei Personen: zwei Regale
shelf_is_open = Das ist das Regal von { $name }.
later_work_came = { $count ->
    [one] In der Datei war deine spätere Arbeit an einem Modul. Was vorher hier war, steht unter Versionen.
   *[other] In der Datei war deine spätere Arbeit an { $count } Modulen. Was vorher hier war, steht unter Versionen.
}
earlier_work_came = Deine Arbeit hier ist schon weiter als die in der Datei, darum bleibt sie, wie sie ist.
nothing_new_came = Du hast schon alles, was in dieser Datei ist.
both_changed = { $name } wurde an zwei Orten geändert
both_changed_explained = Womit willst du weitermachen? Das andere bleibt unter Versionen erhalten. Zeilen mit - gibt es nur auf diesem Computer, Zeilen mit + nur in der Datei.
keep_both = Beide Module behalten
take_ours = Von diesem Computer (-)
take_theirs = Aus der Datei (+)
one_cart_again = Es gibt { $name } wieder nur einmal. Die andere Arbeit steht dort unter Versionen.

## Saved data

saves_differ = Manche Rekorde waren auf den beiden Computern verschieden. Die anderen bekommst du, wenn du das Modul im Regal wählst und auf Andere Rekorde klickst.
other_scores = Andere Rekorde
other_scores_tip = Rekorde oder andere gespeicherte Daten zurückholen, die weichen mussten
other_scores_explained = Zeilen mit - verschwinden, Zeilen mit + kommen zurück. Die jetzigen Daten bleiben in dieser Liste.
saves_are_back = Diese gespeicherten Daten sind wieder da.
score_is_waiting = Das Spiel hat deine Punkte noch nicht gespeichert. Wenn du jetzt gehst, sind sie weg.

## Guests

guests = Gäste
guest = Dieses Modul ist ein Gast. Du kannst es spielen und lesen. Es bleibt nur, wenn du eine eigene Kopie machst.
guest_of = Das ist die Arbeit von { $name }. Du kannst sie spielen und lesen, und bei dir ändert sich nichts.
guests_came = { $count ->
    [one] Ein Modul steht als Gast im Regal.
   *[other] { $count } Module stehen als Gäste im Regal.
}
a_guest = Gast
guest_from = Gast, von { $name }
made_by = { $title }, von { $name }
read = Lesen
read_tip = den Code ansehen, während das Spiel läuft
keep_a_copy = Eigene Kopie machen
keep_a_copy_tip = Ein eigenes Modul daraus machen, in dem steht, von wem es ist
my_own_work = Das ist meine Arbeit
my_own_work_tip = Du hast es an einem anderen Computer gemacht und willst hier weitermachen
open_my_copy = Meine Kopie öffnen
open_my_copy_tip = Mit der Kopie weitermachen, die du schon gemacht hast
begun_here = { $name } hat diese Lektion an diesem Computer angefangen. Klicke auf Meine Kopie öffnen, um zu sagen, wer du bist, und weiterzumachen.
