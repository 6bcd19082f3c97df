; One truck carries all widgets. Each gets its components in order, at the factories that make them.
(define (domain widgets)
  (:requirements :typing :equality :action-costs)
  (:types factory widget count)
  (:predicates
    (nowhere)
    (at ?factory - factory)
    (done ?widget - widget ?count - count)
    (next ?count ?more - count)
    (made-at ?widget - widget ?component - count ?factory - factory))
  (:functions
    (miles ?from ?to - factory) - number
    (total-cost) - number)

  ; The truck starts anywhere, for free.
  (:action start
    :parameters (?factory - factory)
    :precondition (nowhere)
    :effect (and (not (nowhere)) (at ?factory)))

  (:action drive
    :parameters (?from ?to - factory)
    :precondition (and (at ?from) (not (= ?from ?to)))
    :effect (and (not (at ?from)) (at ?to) (increase (total-cost) (miles ?from ?to))))

  (:action add
    :parameters (?widget - widget ?count ?more - count ?factory - factory)
    :precondition (and
      (at ?factory) (done ?widget ?count) (next ?count ?more) (made-at ?widget ?more ?factory))
    :effect (and (not (done ?widget ?count)) (done ?widget ?more))))
