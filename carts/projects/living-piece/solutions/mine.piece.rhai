// Only this file goes into the class's game, so keep all of your piece in it.
// Look for the comments that start with "Step".

// Steps 1 and 2: define your piece, and sign it.
define_piece("berry", #{
    shape: ["XX"],
    color: "pink",
    tile: "skin",
    by: "Robin",
    cell_data: #{ age: 0 },
    data: #{
        hint: "Ripens, then bursts.",
        on_tick: "live",
    },
});

// The game calls this for each settled cell, once your piece names it as a hook.
fn live(x, y) {
    // Step 3: show that the cell is awake.
    // Step 4: count its age.
    let age = field.cell_data(x, y).age + 1;
    field.set_cell_data(x, y, #{ age: age });
    add_blast(x, y, age * 0.3);
    // Step 5: act when it is old enough.
    if age >= 4 {
        destroy_cell(x, y);
        destroy_cell(x, y - 1);
        score += 10;
        play("pop");
        add_blast(x, y, 2);
    }
}

// Step 6: define its sprite.
define_sprite("skin", #{
    colors: #{
        p: "pink", w: "white", g: "lime",
    },
    rows: [
        ".pgp.",
        "pwppp",
        "ppppp",
        "ppppp",
        ".ppp.",
    ],
});

// Step 7: define its sound.
define_sound("pop", "G4 D5 G5");
