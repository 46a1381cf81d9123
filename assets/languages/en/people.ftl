### People, their shelves, and work that comes from elsewhere.

## Refusals

no_name = your teacher needs a name to go with your work
    .hint = type your first name and your last name
name_in_use = { $name } already works at this computer
    .hint = if that is you, cancel and choose your name in the list; if not, add your last name or an initial
guest_is_read_only = a guest can be played and read, but not changed
    .hint = click Make my own copy to get one that you can change

## Who is working

is_this_you = Is this you?
it_is_me = Yes, that is me
it_is_us = Yes, that is us
or_choose = If not, choose your name:
who_is_working = Who is working?
who_tip = Whose shelf this is. Click to change person, or to work as a pair.
others_here = Others at this computer
no_name_yet = No name yet
people = People
people_tip = Give your name, or let someone else have a shelf of their own
give_name = Give my name
someone_new = Someone new
open_my_download = Open my download…
name_the_pupil = Your full name, as your teacher knows it
name_the_partner = Your partner's full name
correct_name = Correct the name
correct_name_of = Correct the name of { $name }
correct_the_name = Correct the name { $name }. Someone else needs a shelf of their own instead.
work_as_a_pair = Work as a pair
choose_partner = Who is your partner?
pair_explained = A pair has a shelf of its own, and hands in under both names. A copy of the open cart goes with you, and the one on your own shelf stays as it is.
partner_from_elsewhere = A partner who works at another computer should first open their download here. Otherwise they count as two people.
remove = Remove
remove_whom = { $name } will go into the bin, with everything on this shelf. You can restore them from there.
person_removed = The shelf of { $name } is in the bin.
shelf_of = The whole shelf of { $name }
erase_shelf = Every cart, version and score of { $name } on this computer will be gone for good.
only_mine = Only I use this computer: do not ask at the start

## Handing in

work_of = The work of
the_cart = The cart
make_the_file = Make the file
not_my_name = That is not me

## Opening a file

whose_work = Whose work is this?
same_as_namesake = This download is from { $name }, and someone of that name already works at this computer. Is it the same person?
same_as_nameless = This download is from { $name }. The work that is already on this computer has no name. Is that the same person?
nameless_is_yours = This download has no name in it, and this shelf belongs to { $name }. Is that the same person?
both_nameless = Neither this download nor the work on this computer has a name. Are they from the same person?
same_person = The same person: one shelf
two_people = Two people: a shelf each
shelf_is_open = This is the shelf of { $name }.
later_work_came = { $count ->
    [one] The file had your later work on a cart. What was here before is under Versions.
   *[other] The file had your later work on { $count } carts. What was here before is under Versions.
}
earlier_work_came = Your work here goes on from what is in that file, so it stays as it is.
nothing_new_came = You already have all the work that is in that file.
both_changed = { $name } was changed in two places
both_changed_explained = Which do you want to go on with? The other is kept under Versions. Lines with - are only on this computer, and lines with + only in the file.
keep_both = Keep both carts
take_ours = This computer's (-)
take_theirs = The file's (+)
one_cart_again = There is one { $name } again. The other work is under its Versions.

## Saved data

saves_differ = Some scores differed between the two computers. To get the others, choose the cart on the shelf and click Other scores.
other_scores = Other scores
other_scores_tip = Bring back scores or other saved data that had to give way
other_scores_explained = Lines with - will go, and lines with + will come back. The present data is kept in this list.
saves_are_back = That saved data is back.
score_is_waiting = The game has not saved your score yet. If you leave now, it is lost.

## Guests

guests = Guests
guest = This cart is a guest. You can play and read it, and it is not kept unless you make your own copy.
guest_of = This is the work of { $name }. You can play and read it, and nothing of yours changes.
guests_came = { $count ->
    [one] A cart is on the shelf as a guest.
   *[other] { $count } carts are on the shelf as guests.
}
a_guest = Guest
guest_from = Guest, by { $name }
made_by = { $title }, by { $name }
read = Read
read_tip = see its code while it plays
keep_a_copy = Make my own copy
keep_a_copy_tip = Make a cart of your own from it, which says who made it
my_own_work = This is my work
my_own_work_tip = You made it on another computer, and want to go on with it here
open_my_copy = Open my copy
open_my_copy_tip = Go on with the copy that you made before
begun_here = { $name } has begun this lesson at this computer. Click Open my copy to say who you are and go on.
