//! Advice that has been tried, and what is certain where none works.

messages! {
    problems {
        made_later(name, line);
        outside_its_braces(name, line);
        of_another_function(name, known);
    }
    texts {
        write_instead(ours, theirs);
        in_quotes(name);
        without_quotes(code);
        other_order(ours);
        move_into_loop(line);
        move_into_braces(line);
        make_top_level(name, line);
        variables_here(known, name);
        functions_here(known);
        was_called(name);
        was_deleted(code);
        put_back(code);
        from_this_change();
        file_gone(file);
        no_settings(library);
        constant_stays();
        ends_up_as_color(code);
        one_index();
        or_make_it(hint, name);
        compare_its_result(name);
        is_a_function(name, usage);
        still_being_made(name);
        check_this();
        check_the_call(usage);
        check_the_kinds();
        in_function(message, function, file, line);
        in_line(message, file, line);
        with_values(values, hint);
        is(code, value);
        the_array(items);
        array_of(length);
        map_with(keys);
        the_text(text);
        empty_text();
        works_on_map(code, value, example);
        works_on_array(code, value);
        works_on_function(code);
        works_on_object(code, value, known);
        works_on_single(code, value);
    }
}
