(define (problem wolf-goat-cabbage)
  (:domain river)
  (:objects wolf goat cabbage - load
            west east - bank)
  (:init
    (eats wolf goat) (eats goat cabbage)
    (boat-at west) (at wolf west) (at goat west) (at cabbage west))
  (:goal (forall (?load - load) (at ?load east))))
