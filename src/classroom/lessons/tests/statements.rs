use crate::classroom::lessons::statement::statements;

#[test]
fn a_pupils_comment_goes_along_and_a_steps_does_not() {
    let script = "// Schritt 6: Name.\nname();\n// My logo.\nlogo();";
    let carried: Vec<_> = statements(script).into_iter().map(|it| it.commented).collect();
    assert_eq!(carried, ["name();", "// My logo.\nlogo();"]);
}
