(require '[clojure.pprint :as pprint] '[clojure.string :as string])

(defrecord Word [text times])

(->> (string/split "a class is loaded before it is linked and linked before it is initialized" #" ")
     frequencies
     (map (partial apply ->Word))
     (sort-by :times >)
     (take 3)
     pprint/print-table)
