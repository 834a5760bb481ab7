import type { shippingFee } from '../../../solutions/02-properties/shipping-fee.ts';
import type { Order } from '../fee.ts';

export function drive(learner: { shippingFee: typeof shippingFee }, order: Order): unknown {
  const { total, member } = order;
  try {
    return { fee: member ? learner.shippingFee(total, true) : learner.shippingFee(total) };
  } catch (error) {
    // Any other throw is a fault, and is best shown with its line.
    if (total >= 0) throw error;
    return { threw: true };
  }
}
