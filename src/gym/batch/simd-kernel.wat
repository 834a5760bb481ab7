;; plain-kernel.ts for four corridors at a time. Lanes cannot branch apart, so each `if` becomes a
;; mask: all ones in the lanes where it holds, and all zeros in the others.
;; After an edit, `npm run assemble` writes simd-bytes.ts again.
(module
  (import "batch" "memory" (memory 1))

  ;; Where each column starts, in bytes.
  (import "columns" "rewards" (global $rewards i32))
  (import "columns" "cells" (global $cells i32))
  (import "columns" "finalCells" (global $finalCells i32))
  (import "columns" "elapsed" (global $elapsed i32))
  (import "columns" "actions" (global $actions i32))
  (import "columns" "terminated" (global $terminated i32))
  (import "columns" "truncated" (global $truncated i32))
  (import "columns" "ended" (global $ended i32))
  (import "columns" "streams" (global $streams i32))

  (import "batch" "size" (global $size i32))
  (import "batch" "goal" (global $goal i32))
  (import "batch" "slip" (global $slip f64))
  (import "batch" "limit" (global $limit i32))
  (import "batch" "sameStep" (global $sameStep i32))
  (import "batch" "goalReward" (global $goalReward f64))
  (import "batch" "stepReward" (global $stepReward f64))

  (func (export "anyHas") (param $column i32) (param $bits i32) (result i32)
    (local $i i32) (local $seen v128)
    (loop $next
      (local.set $seen
        (v128.or (local.get $seen) (v128.load (i32.add (local.get $column) (local.get $i)))))
      (local.set $i (i32.add (local.get $i) (i32.const 16)))
      (br_if $next (i32.lt_u (local.get $i) (global.get $size))))
    (v128.any_true (v128.and (local.get $seen) (i8x16.splat (local.get $bits)))))

  ;; One step of random/pcg64.ts for each corridor, which is short work with 64-bit integers.
  (func $applySlips
    (local $i i32) (local $at i32) (local $action i32) (local $below i64)
    (local $low i64) (local $high i64) (local $a i64) (local $b i64) (local $middle i64)

    ;; random() < slip, with both sides scaled by 2^53 so that they are whole numbers.
    (local.set $below (i64.trunc_f64_s (f64.ceil (f64.mul (global.get $slip) (f64.const 0x1p53)))))
    (loop $next
      (if (i32.ge_u (global.get $sameStep) (i32.load8_u (i32.add (global.get $ended) (local.get $i))))
        (then
          (local.set $at (i32.add (global.get $streams) (i32.shl (local.get $i) (i32.const 5))))
          (local.set $low (i64.load (local.get $at)))

          ;; There is no instruction for the top of a 64-bit product, so it is built from halves.
          (local.set $a (i64.and (local.get $low) (i64.const 0xffffffff)))
          (local.set $b (i64.shr_u (local.get $low) (i64.const 32)))
          (local.set $middle (i64.add
            (i64.mul (local.get $b) (i64.const 0x9fccf645))
            (i64.shr_u (i64.mul (local.get $a) (i64.const 0x9fccf645)) (i64.const 32))))
          (local.set $high (i64.add
            (i64.add
              (i64.mul (local.get $b) (i64.const 0x4385df64))
              (i64.shr_u (local.get $middle) (i64.const 32)))
            (i64.shr_u
              (i64.add
                (i64.mul (local.get $a) (i64.const 0x4385df64))
                (i64.and (local.get $middle) (i64.const 0xffffffff)))
              (i64.const 32))))

          ;; state = state * multiplier + increment. A sum that wrapped round has a carry.
          (local.set $high (i64.add (local.get $high) (i64.add
            (i64.mul (local.get $low) (i64.const 0x2360ed051fc65da4))
            (i64.mul (i64.load offset=8 (local.get $at)) (i64.const 0x4385df649fccf645)))))
          (local.set $a (i64.load offset=16 (local.get $at)))
          (local.set $low
            (i64.add (i64.mul (local.get $low) (i64.const 0x4385df649fccf645)) (local.get $a)))
          (local.set $high (i64.add
            (i64.add (local.get $high) (i64.load offset=24 (local.get $at)))
            (i64.extend_i32_u (i64.lt_u (local.get $low) (local.get $a)))))
          (i64.store (local.get $at) (local.get $low))
          (i64.store offset=8 (local.get $at) (local.get $high))

          ;; action ^= output >>> 11 < below
          (local.set $a (i64.rotr
            (i64.xor (local.get $low) (local.get $high))
            (i64.shr_u (local.get $high) (i64.const 58))))
          (local.set $action (i32.add (global.get $actions) (local.get $i)))
          (i32.store8 (local.get $action) (i32.xor
            (i32.load8_u (local.get $action))
            (i64.lt_u (i64.shr_u (local.get $a) (i64.const 11)) (local.get $below))))))

      (local.set $i (i32.add (local.get $i) (i32.const 1)))
      (br_if $next (i32.lt_u (local.get $i) (global.get $size)))))

  (func (export "advance")
    (local $i i32) (local $word i32) (local $reward i32)
    (local $one v128) (local $goals v128) (local $limits v128) (local $tick v128)
    (local $atOnce v128) (local $win v128) (local $cost v128)
    (local $cell v128) (local $steps v128) (local $flags v128)
    (local $waiting v128) (local $arrived v128) (local $late v128) (local $over v128)

    (if (f64.gt (global.get $slip) (f64.const 0)) (then (call $applySlips)))

    (local.set $one (i32x4.splat (i32.const 1)))
    (local.set $goals (i32x4.splat (global.get $goal)))
    ;; With no limit the count stays at 0, and so never passes `limit - 1` read as unsigned.
    (local.set $limits (i32x4.splat (i32.sub (global.get $limit) (i32.const 1))))
    (local.set $tick (i32x4.splat (i32.ne (global.get $limit) (i32.const 0))))
    (local.set $atOnce (i32x4.splat (i32.sub (i32.const 0) (global.get $sameStep))))
    (local.set $win (f64x2.splat (global.get $goalReward)))
    (local.set $cost (f64x2.splat (global.get $stepReward)))

    (loop $next
      (local.set $word (i32.shl (local.get $i) (i32.const 2)))

      ;; waiting = ended && !sameStep
      (local.set $waiting (v128.andnot
        (i32x4.eq (local.get $one) (i32x4.extend_low_i16x8_u (v128.load8x8_u
          (i32.add (global.get $ended) (local.get $i)))))
        (local.get $atOnce)))

      ;; cell = waiting ? 0 : max(cell + 2 * action, 1) - 1
      (local.set $cell (i32x4.add
        (v128.load (i32.add (global.get $cells) (local.get $word)))
        (i32x4.shl
          (i32x4.extend_low_i16x8_u (v128.load8x8_u (i32.add (global.get $actions) (local.get $i))))
          (i32.const 1))))
      (local.set $cell (v128.andnot
        (i32x4.sub (i32x4.max_s (local.get $cell) (local.get $one)) (local.get $one))
        (local.get $waiting)))

      ;; steps = waiting ? 0 : elapsed + tick
      (local.set $steps (v128.andnot
        (i32x4.add (v128.load (i32.add (global.get $elapsed) (local.get $word))) (local.get $tick))
        (local.get $waiting)))

      (local.set $arrived (i32x4.eq (local.get $cell) (local.get $goals)))
      (local.set $late (i32x4.gt_u (local.get $steps) (local.get $limits)))
      (local.set $over (v128.or (local.get $arrived) (local.get $late)))

      ;; reward = waiting ? 0 : arrived ? win : cost. Doubles are twice as wide, so in two halves.
      (local.set $reward (i32.add (global.get $rewards) (i32.shl (local.get $i) (i32.const 3))))
      (v128.store (local.get $reward) (v128.andnot
        (v128.bitselect (local.get $win) (local.get $cost)
          (i64x2.extend_low_i32x4_s (local.get $arrived)))
        (i64x2.extend_low_i32x4_s (local.get $waiting))))
      (v128.store offset=16 (local.get $reward) (v128.andnot
        (v128.bitselect (local.get $win) (local.get $cost)
          (i64x2.extend_high_i32x4_s (local.get $arrived)))
        (i64x2.extend_high_i32x4_s (local.get $waiting))))

      ;; The three masks are narrowed to bytes of 0 or 1, four to each column.
      (local.set $flags (i8x16.abs (i8x16.narrow_i16x8_s
        (i16x8.narrow_i32x4_s (local.get $arrived) (local.get $late))
        (i16x8.narrow_i32x4_s (local.get $over) (local.get $over)))))
      (v128.store32_lane 0 (i32.add (global.get $terminated) (local.get $i)) (local.get $flags))
      (v128.store32_lane 1 (i32.add (global.get $truncated) (local.get $i)) (local.get $flags))
      (v128.store32_lane 2 (i32.add (global.get $ended) (local.get $i)) (local.get $flags))

      ;; if (over && sameStep) cell = steps = 0
      (v128.store (i32.add (global.get $finalCells) (local.get $word)) (local.get $cell))
      (local.set $over (v128.and (local.get $over) (local.get $atOnce)))
      (v128.store (i32.add (global.get $cells) (local.get $word))
        (v128.andnot (local.get $cell) (local.get $over)))
      (v128.store (i32.add (global.get $elapsed) (local.get $word))
        (v128.andnot (local.get $steps) (local.get $over)))

      (local.set $i (i32.add (local.get $i) (i32.const 4)))
      (br_if $next (i32.lt_u (local.get $i) (global.get $size))))))
