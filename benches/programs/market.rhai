// Traders buy and sell: maps used as tables, with `get`, `set` and counting by `??`.

const METALS = ["iron", "gold", "bone", "glass", "oak", "silver", "stone", "jade"];
const THINGS = ["sword", "shield", "ring", "cup", "key", "helmet", "arrow", "lamp"];

let prices = #{};
let traders = [];
let seed = 1;
let result = 0;

fn roll(sides) {
    seed = (seed * 1103515245 + 12345) % 2147483648;
    seed / 65536 % sides
}

fn init() {
    for metal in METALS {
        for thing in THINGS { prices.set(metal + " " + thing, 5 + roll(40)); }
    }
    for i in 0..12 { traders.push(#{ coins: 500, bag: #{} }); }
}

fn update() {
    let sold = #{};
    for deal in 0..600 {
        let who = roll(traders.len());
        let item = METALS[roll(8)] + " " + THINGS[roll(8)];
        let price = prices.get(item);
        let owned = traders[who].bag[item] ?? 0;
        if owned > 0 && roll(2) == 0 {
            traders[who].coins += price;
            traders[who].bag[item] = owned - 1;
            if owned == 1 { traders[who].bag.remove(item); }
        } else if traders[who].coins >= price {
            traders[who].coins -= price;
            traders[who].bag[item] = owned + 1;
            sold[item] = (sold[item] ?? 0) + 1;
        }
    }
    for item in prices.keys() {
        let change = if item in sold { sold[item] } else { -1 };
        prices.set(item, max(1, prices.get(item) + change));
        result += prices[item];
    }
    for i in 0..traders.len() { traders[i].coins += 200; }
}
