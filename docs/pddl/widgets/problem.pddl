; The classic five: AEDCA, BEACD, BABCE, DADBD and BECBD.
(define (problem classic)
  (:domain widgets)
  (:objects a b c d e - factory
            w1 w2 w3 w4 w5 - widget
            n0 n1 n2 n3 n4 n5 - count)
  (:init
    (nowhere)
    (done w1 n0) (done w2 n0) (done w3 n0) (done w4 n0) (done w5 n0)
    (next n0 n1) (next n1 n2) (next n2 n3) (next n3 n4) (next n4 n5)

    (made-at w1 n1 a) (made-at w1 n2 e) (made-at w1 n3 d) (made-at w1 n4 c) (made-at w1 n5 a)
    (made-at w2 n1 b) (made-at w2 n2 e) (made-at w2 n3 a) (made-at w2 n4 c) (made-at w2 n5 d)
    (made-at w3 n1 b) (made-at w3 n2 a) (made-at w3 n3 b) (made-at w3 n4 c) (made-at w3 n5 e)
    (made-at w4 n1 d) (made-at w4 n2 a) (made-at w4 n3 d) (made-at w4 n4 b) (made-at w4 n5 d)
    (made-at w5 n1 b) (made-at w5 n2 e) (made-at w5 n3 c) (made-at w5 n4 b) (made-at w5 n5 d)

    (= (miles a b) 1064) (= (miles a c) 673) (= (miles a d) 1401) (= (miles a e) 277)
    (= (miles b a) 1064) (= (miles b c) 958) (= (miles b d) 1934) (= (miles b e) 337)
    (= (miles c a) 673) (= (miles c b) 958) (= (miles c d) 1001) (= (miles c e) 399)
    (= (miles d a) 1401) (= (miles d b) 1934) (= (miles d c) 1001) (= (miles d e) 387)
    (= (miles e a) 277) (= (miles e b) 337) (= (miles e c) 399) (= (miles e d) 387)
    (= (total-cost) 0))
  (:goal (forall (?widget - widget) (done ?widget n5)))
  (:metric minimize (total-cost)))
