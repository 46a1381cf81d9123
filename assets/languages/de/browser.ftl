### Was nur die Browser-Version sagt.

cart_gone = `{ $name }` ist nicht mehr in diesem Browser
    .hint = sieh im Regal bei den gelöschten Modulen nach, oder öffne einen Download davon
name_taken = es gibt schon ein Modul mit dem Namen `{ $name }`
    .hint = wähle einen anderen Namen
stored_file_damaged = die Kopie von `{ $name }` im Browser ist beschädigt
    .hint = wenn du das Modul heruntergeladen hast, öffne diese Datei

on_one_line = { $message }: { $hint }
downloaded = { $name } in deinen Downloads
offered = { $name }, falls diese Website Downloads erlaubt
work_is_here = Deine Module bleiben in diesem Browser. Um mit Arbeit von woanders weiterzumachen, wähle Öffnen und dann deinen Download.
work_is_with_the_file = Suchst du frühere Arbeit? Manche Browser speichern sie bei genau der Datei, die du damals geöffnet hast. Eine Kopie wie minobox(1).html fängt deshalb leer an. Öffne wieder die erste Datei, oder wähle Öffnen und dann deinen Download.
saves_set_aside = Die gespeicherten Daten waren beschädigt, deshalb fängt das Spiel neu an. Eine Kopie bekommst du mit „Alles herunterladen“.
saves_newer = Das Spiel kann nicht speichern: Seine Daten haben das Format { $format }, und das braucht ein neueres Minobox.

## Die Seite um das Studio

page_toolbar = Werkzeugleiste (Alt+F10)
page_open = Öffnen…
page_download_all = Alles herunterladen
page_type = Tippen
page_full_screen = Vollbild
page_ok = OK
page_try_again = Noch einmal versuchen
page_screen = Der Bildschirm der Konsole
page_typing = Tastatureingabe. Alt+F10 führt zur Werkzeugleiste.
page_unsupported = Minobox braucht JavaScript, WebAssembly und einen Browser von 2023 oder später. Auf einem iPad läuft es nur von einer Website, nicht aus einer Datei.
page_blocked = Dieser Browser lässt Minobox nichts speichern. Deine Arbeit bleibt nur, solange dieser Tab offen ist. Lade sie herunter, bevor du gehst.
page_full = Der Speicher des Browsers ist voll, deshalb ist deine neueste Arbeit nur in diesem Tab. Lade sie herunter und schaffe dann Platz, indem du im Regal ein Modul endgültig löschst.
page_newer = Ein neueres Minobox hat in diesem Browser Arbeit gespeichert. Sie ist sicher, aber nur diese neuere Version kann sie zeigen.
page_restarted = Minobox ist abgestürzt und wurde neu gestartet. Deine Änderungen sind sicher. Meistens liegt es an einem Skript, das zu tief verschachtelt ist.
page_stopped = Minobox stürzt immer wieder ab und wurde deshalb angehalten. Deine Arbeit ist sicher, und du kannst sie weiterhin herunterladen.
page_reminder = Du hast Arbeit, die noch in keinem Download ist. Ein Browser kann vergessen, was er speichert, also sichere dir eine Kopie.
page_framed = Minobox läuft in einer anderen Website, die Downloads verbieten kann. Es weiß deshalb nicht, ob du die Datei bekommen hast. Wenn nicht, versuche „Link speichern unter“ im Menü dieses Links, und bitte deine Lehrkraft um Minobox in einem eigenen Tab:
page_unzipped = Safari hat diesen Download vielleicht in einen Ordner entpackt. Um später weiterzumachen, zieh den ganzen Ordner auf diese Seite. Um ihn zu verschicken oder abzugeben, klicke ihn mit der rechten Maustaste an und wähle „Komprimieren“.
page_too_much = Das ist zu groß zum Öffnen:
page_no_folders = Der Browser lässt Minobox hier keinen Ordner lesen. Komprimiere ihn zu einer .zip-Datei und zieh diese hierher:
page_not_opened = Das ließ sich nicht öffnen:
page_paste = Einfügen
page_paste_here = Halte dieses Feld gedrückt oder klicke mit rechts darauf, und wähle Einfügen:
page_copy_here = Der Browser hat Minobox nicht kopieren lassen. Markiere hier alles und kopiere es selbst:
