/** What is known of the person. */
type Enquiry = Partial<
  Record<'fullname' | 'birthday' | 'idNumber' | 'address' | 'postcode' | 'email' | 'phone', string>
>;

/** Resolves to whether the person is listed. Rejects with a `ProviderError` if there is no answer. */
export type ExclusionRegister = (enquiry: Enquiry) => Promise<boolean>;
