const METALS = ["#ffc93c", "#cfd4da", "#d9925a"];

export function Trophy({ rank = 1 }: { rank?: number }) {
  const metal = METALS[rank - 1];
  return (
    <svg class="trophy" viewBox="0 0 64 64" aria-hidden="true" stroke="#201a17" stroke-linejoin="round">
      <path d="M17 15H6q0 17 15 19M47 15h11q0 17-15 19" fill="none" stroke-width="7" />
      <path d="M17 15H6q0 17 15 19M47 15h11q0 17-15 19" fill="none" stroke={metal} stroke-width="3" />
      <g fill={metal} stroke-width="2.5">
        <path d="M28 40h8l2 12H26z" />
        <path d="M15 3l8 6h18l8-6v21q-2 18-17 18T15 24z" />
        <path d="M18 52h28v9H18z" fill="#b3261e" />
      </g>
      <path d="M22 17l7 3M42 17l-7 3" stroke-width="3" stroke-linecap="round" />
      <path d="M22 26h20q-2 9-10 9t-10-9z" fill="#201a17" stroke="none" />
      <path d="M25 26l2 4 2-4zM35 26l2 4 2-4z" fill="#fff" stroke="none" />
    </svg>
  );
}
