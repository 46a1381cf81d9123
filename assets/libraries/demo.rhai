// A game that the console's bot plays, for a title screen. In cart.yaml: `use: [demo]`
//
//   let demo = new_demo(10, 20);
//   fn update() { demo.update_demo(); }
//   fn draw() { draw_demo(demo, 20, 20, 7); }

fn new_demo(width, height) {
    #{ field: new_field(width, height), bag: new_bag(), falling: (), target: () }
}

fn update_demo() {
    if frame() % 3 != 0 { return; }
    if this.falling == () {
        this.demo_take_piece();
    } else if !this.demo_steer() {
        this.field.lock(this.target);
        this.field.clear_full_rows();
        this.falling = ();
    }
}

fn draw_demo(demo, x, y, size) {
    draw_field(demo.field, x, y, size);
    if demo.falling != () { draw_piece(demo.falling, x, y, size, #{ first_row: 0 }); }
}

fn demo_take_piece() {
    let fresh = this.field.new_piece(this.bag.next());
    if this.field.collides(fresh) { this.field = new_field(this.field.width, this.field.height); }
    this.falling = fresh;
    this.target = this.field.best_placement(fresh);
}

// Makes the first move towards the target that fits. False when there is none left.
fn demo_steer() {
    let now = this.falling;
    let moves = [];
    if now.rotation != this.target.rotation { moves.push(now.rotated(1)); }
    if now.x != this.target.x { moves.push(now.moved(sign(this.target.x - now.x), 0)); }
    if now.y < this.target.y { moves.push(now.moved(0, 1)); }
    for moved in moves {
        if !this.field.collides(moved) {
            this.falling = moved;
            return true;
        }
    }
    false
}
