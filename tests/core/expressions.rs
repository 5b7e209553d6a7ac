//! Building expressions, and how they are worked, written and drawn.

use reckon::{
    app::protocol::{decode, encode},
    cards::{Expr, Number, Op, Piece, Undefined},
};

fn card(text: &str) -> Expr {
    Expr::card(text.parse().unwrap())
}

fn power(base: &str, exponent: &str) -> Expr {
    card(base).join(Op::Power, &card(exponent))
}

fn digits(cards: &[i32], point: Option<usize>) -> Option<Expr> {
    Expr::digits(&cards.iter().copied().map(Number::from).collect::<Vec<_>>(), point)
}

#[test]
fn extra_signs_are_written_and_worked() {
    let sum = card("1").join(Op::Add, &card("2"));
    let cases = [
        (power("2", "3"), "2^3", "2^3 = 8"),
        (power("-1/2", "-3"), "[-1/2]^[-3]", "(−1/2)^(−3) = −8"),
        (power("1/2", "2"), "[1/2]^2", "(1/2)^2 = 1/4"),
        (power("2", "3").join(Op::Power, &card("2")), "(2^3)^2", "8^2 = 64"),
        (card("2").join(Op::Power, &power("3", "2")), "2^(3^2)", "2^9 = 512"),
        (card("2").join(Op::Power, &card("3").factorial()), "2^3!", "2^6 = 64"),
        (card("3").factorial().factorial(), "(3!)!", "6! = 720"),
        (card("9").root().factorial(), "(sqrt(9))!", "3! = 6"),
        (card("1/4").root(), "sqrt([1/4])", "√(1/4) = 1/2"),
        (card("4").join(Op::Add, &sum), "4+(1+2)", "4 + 3 = 7"),
        (card("4").join(Op::Divide, &digits(&[4], Some(0)).unwrap()), "4/.4", "4 ÷ 2/5 = 10"),
        (
            digits(&[1, 10], None).unwrap().join(Op::Add, &card("-4")),
            "110+[-4]",
            "110 + (−4) = 106",
        ),
    ];
    for (expr, text, last_step) in cases {
        assert_eq!(expr.to_string(), text);
        assert_eq!(expr.steps().last().unwrap().to_string(), last_step);
        assert_eq!(decode(&encode(&expr)), Some(expr));
    }
}

#[test]
fn a_step_without_a_value_says_why() {
    assert_eq!(power("0", "0").value(), Err(Undefined::ZeroToZero));
    assert_eq!(power("0", "-1").value(), Err(Undefined::DividesByZero));
    assert_eq!(power("4", "1/2").value(), Err(Undefined::FractionalExponent));
    assert_eq!(power("2", "99999999999").value(), Err(Undefined::Overflow));
    assert_eq!(power("-1", "99999999999").value(), Ok((-1).into()));
    assert_eq!(card("2").root().value(), Err(Undefined::InexactRoot));
    assert_eq!(card("-4").root().value(), Err(Undefined::InexactRoot));
    assert_eq!(card("1/2").factorial().value(), Err(Undefined::FactorialNotWhole));
    assert_eq!(card("99999999999").factorial().value(), Err(Undefined::Overflow));
}

#[test]
fn only_whole_cards_join_and_never_after_a_needless_zero() {
    let text = |cards, point| digits(cards, point).map(|expr| expr.to_string());
    assert_eq!(text(&[0, 4], Some(1)).as_deref(), Some("0.4"));
    assert_eq!(text(&[0, 4], Some(0)).as_deref(), Some(".04"));
    assert_eq!(text(&[0, 4], None), None);
    assert_eq!(text(&[0, 4, 4], Some(2)), None);
    assert_eq!(text(&[4, 4], Some(2)), None);
    assert_eq!(text(&[4, -4], None), None);
    assert_eq!(digits(&[4, 4, 4], Some(1)).unwrap().extra_signs(), 3);
}

#[test]
fn an_exponent_and_a_root_are_drawn_without_brackets() {
    let number = |value: i32| Piece::Number(value.into());
    let sum = card("1").join(Op::Add, &card("3"));
    let drawn_sum = vec![number(1), Piece::Sign(Op::Add), number(3)];
    assert_eq!(
        card("-2").join(Op::Power, &sum).layout(),
        [Piece::Bracketed(vec![number(-2)]), Piece::Raised(drawn_sum.clone())]
    );
    assert_eq!(sum.root().layout(), [Piece::Root(drawn_sum)]);
}
