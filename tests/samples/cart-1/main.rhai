let field = new_field(10, 20);
let bag = new_bag();
let falling = field.new_piece(bag.next());
let name = load("name", "");

fn init() { music("theme"); }

fn update() {
    name += typed();
    if pressed("turn") { falling = field.kicked(falling, 1); play("blip"); }
    if repeated("left", 10, 3) && !field.collides(falling.moved(-1, 0)) { falling.x -= 1; }
    if pressed("space") {
        field.lock(field.dropped(falling));
        falling = field.new_piece(bag.next());
        play("thud");
    }
}

fn draw() {
    clear_screen("navy");
    draw_field(field, 110, 20, 10);
    draw_piece(falling, 110, 20, 10);
    text(name, 10, 10, "white");
    sprite("heart", mouse().x, mouse().y);
}
