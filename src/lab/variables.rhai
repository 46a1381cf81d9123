// The lab's own variables. They come before the cart's files, whose top level may run a hook.

let __bag = ();             // for a cart that has no `bag`
let __top_row = 0;
let __is_over = false;
let __is_counting = false;
let __counts = #{};         // for each hook of each piece: how often it was called, and how often it acted
