interface Props {
  label: string;
  onFile: (file: File) => void;
}

/** A file input that looks like a button. It takes any type, since phones grey out `.yml`. */
export function FileButton({ label, onFile }: Props) {
  return (
    <label class="button file-button">
      {label}
      <input
        type="file"
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) onFile(file);
          // Otherwise choosing the same file again, once mended, would do nothing.
          input.value = "";
        }}
      />
    </label>
  );
}
