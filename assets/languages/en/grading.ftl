### What grading says.

no_hand_ins = there are no hand-ins in `{ $place }`
    .hint = give a folder or a .zip with a folder, .rhai file, packed cart or .zip for each pupil
no_cart_inside = there is no cart in this hand-in
    .hint = it needs a main.rhai, another .rhai file or a packed cart
not_on_shelf = none of the carts in this hand-in is called `{ $starter }`
    .hint = the pupil should open the lesson, save it, and download their carts again
defines_a_check = the hand-in defines its own `{ $name }`, a name that only the tests may use
    .hint = remove or rename that function
too_slow = not run, because the tests before it took over { $seconds } seconds
    .hint = make the game do less in each frame
class_summary = { $whole } of { $class } passed every test.
failed_by = { $count } failed: { $test }
out_of = { $count } of { $class }
name = Name
passed = Passed
tests = Tests
first_failure = First failure
most_failed = Most often failed
hand_ins = Hand-ins
screenshot = The game after a second and a half
not_run = No test could run
