; A farmer's boat holds one load. Nothing may be left on a bank with what it eats.
(define (domain river)
  (:requirements :adl)
  (:types load bank)
  (:predicates
    (boat-at ?bank - bank)
    (at ?load - load ?bank - bank)
    (eats ?eater ?food - load))

  (:action ferry
    :parameters (?load - load ?from ?to - bank)
    :precondition (and
      (boat-at ?from) (at ?load ?from) (not (= ?from ?to))
      (forall (?eater ?food - load)
        (imply (and (eats ?eater ?food) (at ?eater ?from) (at ?food ?from))
               (or (= ?load ?eater) (= ?load ?food)))))
    :effect (and
      (not (boat-at ?from)) (boat-at ?to)
      (not (at ?load ?from)) (at ?load ?to)))

  (:action row
    :parameters (?from ?to - bank)
    :precondition (and
      (boat-at ?from) (not (= ?from ?to))
      (not (exists (?eater ?food - load)
        (and (eats ?eater ?food) (at ?eater ?from) (at ?food ?from)))))
    :effect (and (not (boat-at ?from)) (boat-at ?to))))
